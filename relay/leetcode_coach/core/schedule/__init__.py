"""When a problem is due for a re-test, and when a weak topic is due again."""
