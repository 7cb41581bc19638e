"""LTI 1.3: registration, launches, the student's page, and what goes back to the LMS."""
