"""Lessons: any concept, file or diff in small steps. docs/lessons.md describes them.

Whoever teaches (a script, a model or an outside agent) does so by patching the lesson's document, so every text
meets the one gate. What the learner does arrives in the document's inbox. `relay/lessons.py` wires it all.

- Pure: `document`, `patch`, `step_faults`, `events`, `state`, `rules`, `view`, `last_page`, `likeness`, `offers`,
  `equivalence`, `comparison`, `outcomes` and `gaps`.
- From a request to an event: `starting`, and `answers` for a patch. Both meet the `gate`, which uses `running`.
- On disk: `log`, the `profile` that the logs add up to, the `workspace`, and the learner's `repository`
  with its `file_watch`.
- `diffs` and `patch_file` cut a change into steps, and `teachers/` holds the tutors.
- `bundled/` holds written lessons, and `ideas` reads the answers and checks of their questions.
"""
