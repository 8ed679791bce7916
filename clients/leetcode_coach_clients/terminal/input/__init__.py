"""Reading what the learner types or pipes in, one entry at a time."""
