"""Detectors of what a text gives away: names, code, a method or the key. `core.session.leaks` applies them."""
