"""Grading with no model: from cue phrases, stated costs, shapes and picks. `answers` is where to start."""
