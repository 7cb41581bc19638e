from assessment.admin import assignments, jobs, people, questions, submissions

__all__ = ["assignments", "jobs", "people", "questions", "submissions"]
