"""The learner's own Firebase project: its database, its paired devices, and what is deployed to it."""
