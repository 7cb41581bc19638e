"""The ways from a reading of an answer, and the teacher's marks, to a score."""
