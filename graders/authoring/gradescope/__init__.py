"""A Gradescope autograder: the zip, and grading inside its container."""
