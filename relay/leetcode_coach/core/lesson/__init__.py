"""The rules of a lesson: its document, its events, its state, and what a learner or a tutor may do."""
