"""How far the learner has got, read from the logs."""

from leetcode_coach.reports.progress import cluster_of, cluster_progress, due_retests, history, next_new, upcoming

__all__ = ["cluster_of", "cluster_progress", "due_retests", "history", "next_new", "upcoming"]
