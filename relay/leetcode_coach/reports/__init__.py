"""What the logs say of the learner's progress. Nothing here needs the daemon."""
