"""Lists of problems: the built-in and saved ones, and importing one from a learner's file."""
