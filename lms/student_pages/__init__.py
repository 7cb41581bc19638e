"""The page on which a student answers, and the calls that it makes."""
