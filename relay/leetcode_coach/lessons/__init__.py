"""Lessons teach a concept, a file or a diff in small steps. docs/lessons.md describes them.

Every tutor (a script, a model or an outside agent) teaches by patching the lesson's document, so all of their text
passes the same leak check. The learner's actions arrive in the document's inbox. The pure rules are in `core.lesson`.

- `starting` turns a request for a lesson into its first event.
- `leak_check` refuses text that gives a step away, and `step_runner` runs a step's code.
- `workspace` saves the learner's code, in a scratch folder or in their own `repository`.
- `diffs` and `patch_file` cut a change into steps.
- `follow_up_answers` and `property_checks` hold the questions that follow a pass.
- `tutors/` holds the tutors that run in the relay.
"""
