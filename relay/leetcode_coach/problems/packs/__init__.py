"""Loading a pack of problems from its folder: the one that ships with the coach, and the learner's own."""
