from assessment.admin import jobs, people, questions, submissions

__all__ = ["jobs", "people", "questions", "submissions"]
