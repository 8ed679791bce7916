"""The engine's storage, on disk: the logs of sessions and lessons, the journal and the drafts.

The logs are the truth. `index` is a cache of what they say about progress.
"""
