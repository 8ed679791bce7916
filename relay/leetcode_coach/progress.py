"""How far the learner has got, read from the logs."""

from leetcode_coach.reports.progress import (
    ClusterProgress,
    Due,
    History,
    cluster_of,
    cluster_progress,
    due_retests,
    history,
    next_new,
    upcoming,
)

__all__ = [
    "ClusterProgress",
    "Due",
    "History",
    "cluster_of",
    "cluster_progress",
    "due_retests",
    "history",
    "next_new",
    "upcoming",
]
