"""What is fed to each parser, and what must hold. Each property is the docstring of its target's `check`."""

_MODULES = {
    "requests": ("requests",),
    "streams": ("database_stream", "relay_stream"),
    "logs": ("session_log", "journal", "lesson_log"),
    "statements": ("examples", "own_input", "signatures", "sql_tables", "sql_input"),
    "lessons": ("lesson_patch", "unified_diff", "lesson_gate"),
    "prose": ("grader", "gate", "code_or_prose", "formulas", "pleas", "letters"),
}
TARGETS = {name: f"fuzz.targets.{module}:{name.upper()}" for module, names in _MODULES.items() for name in names}
