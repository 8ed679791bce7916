"""Lessons: any concept, file or diff in small steps. docs/lessons.md describes them.

Whoever teaches (a script, a model or an outside agent) does so by patching the lesson's document, so every text
meets the one gate. What the learner does arrives in the document's inbox. `document`, `patch`, `state`, `rules` and
`view` are pure.
"""
