"""What is kept on disk: the session logs, which are the truth, and the relay's journal."""
