"""The public surface, read off the code, and the rule for what a later release may change.

The surface maps each public thing to its promises. `surface.json` pins those that the manual shows, and the stored
formats. At a release, pin what has been added:

    PYTHONPATH=tests .venv/bin/python -m release.surface
"""

import contextlib
import dataclasses
import importlib
import inspect
import json
import re
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import get_args

import msgspec

from leetcode_coach import toolbox
from leetcode_coach.config import settings
from leetcode_coach.core.lesson import events as lesson_events
from leetcode_coach.core.session import events
from leetcode_coach.errors import CoachError
from leetcode_coach.protocol import requests as protocol
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from support.commands import arguments_of, every_command, names_in
from support.daemon import Client, new_rid
from support.lessons import DOCUMENT

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "relay" / "leetcode_coach"
PIN = Path(__file__).with_name("surface.json")
NEEDS = "needs "
"""Such a promise is a demand on the caller: it may be dropped, and none may be added."""

LIBRARY = {
    "errors": "CoachError",
    "fetch_problem": "slug_from(url_or_slug) fetch(slug) render(q, lang)",
    "gate_detector": "offending_snippets(reply, identifiers, allowed_text)",
    "guard_bridge": "solved_slugs(slugs) recent_accepted phone_id_token(app, timeout_seconds) GuardUnavailableError",
    "leak": "leaked_names(reply, allowed_texts, box)",
    "make_cards": "deliver(cards, dry_run)",
    "phase": "PhaseGate(log, box, source, ask) PhaseGate.screen(block, is_code) PhaseGate.code_seen PhaseGate.events "
    "PhaseGate.sql PhaseGate.leaks PhaseGate.withheld PhaseGate.after_reply ReqState(accepted, forced, tries) "
    "ReqState.open req_state(events) step2_attempts(events) regex_verdict(block)",
    "progress": "history(slug) due_retests(directory, today) upcoming cluster_progress "
    "next_new(name, directory, accepted) cluster_of(slug)",
    "relay.app": "Relay Relay.start Relay.stop Relay.connect_phone(make_rtdb)",
    "relay.coach": "Coach Coach.handle(request) Coach.state Coach.chat_after(key) Coach.tick "
    "Deps(ask, local_chat, fetch, probe, run_code, judge, answers, settings, box, catalog, state_dir, cards_dry_run, "
    "clock_ms)",
    "relay.protocol": "KINDS Request(rid, kind, dev, body, transport)",
    "req_check": "Check(verdict, missing, via)",
    "session_log": "log_path(problem) log_of(session_id) append(path, event) read(path) current(events) state(events) "
    "has_code(path)",
    "shape": "is_sql(statement) check(text)",
    "stop_gate": "verdict(raw_transcript, reply)",
    "toolbox": "load_safe",
    "toolbox_cards": "cards_for(names) append_entry(name, properties, aliases)",
}
"""What docs/library.md offers, with the parameters and fields that it names. No others are pinned."""


def breaks(pinned, now):
    for name, promises in pinned.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        for each in promises:
            if each not in now[name] and not each.startswith(NEEDS):
                yield f"{name} has lost: {each}"
        yield from (f"{name} now {each}" for each in now[name] if each.startswith(NEEDS) and each not in promises)


def current():
    parts = (_library(), _requests(), _codes(), _routes(), _commands(), _settings(), _events(), _programs())
    return {name: list(promises) for part in parts for name, promises in part}


def of_python(thing, shown):
    """`shown` holds the names of the parameters and fields that the manual gives."""
    if isinstance(thing, tuple):
        yield "is " + " ".join(thing)
    elif isinstance(thing, type) and issubclass(thing, Exception):
        yield from (f"inherits {each.__name__}" for each in thing.__mro__[1:-2])
    elif callable(thing):
        yield from _of_call(inspect.signature(thing), shown)
        stored = [each.name for each in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else ()
        fields = stored or getattr(thing, "_fields", getattr(thing, "__struct_fields__", ()))
        yield from (f".{name}" for name in fields if name in shown)


def _of_call(signature, shown):
    for n, each in enumerate((each for each in signature.parameters.values() if each.name != "self"), 1):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield "*" if each.kind == each.VAR_POSITIONAL else "**"
            continue
        if each.name not in shown:
            yield from [f"{NEEDS}argument {n}"] * (each.default is each.empty)
            continue
        if each.kind != each.KEYWORD_ONLY:
            yield f"{n}: {each.name}"
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{each.name}="
        if each.default is each.empty:
            yield NEEDS + each.name
        else:
            is_plain = isinstance(each.default, str | int | float | tuple | None)
            yield f"{each.name} is {each.default!r}" if is_plain else f"{each.name} may be left out"


def of_struct(struct):
    """Each field with the types and words that it takes."""
    schema = msgspec.json.schema(struct)["$defs"][struct.__name__]
    for name, field in schema["properties"].items():
        if name != struct.__struct_config__.tag_field:
            for choice in field.get("anyOf", [field]):
                kinds = map(json.dumps, choice["enum"]) if "enum" in choice else [choice.get("type", "object")]
                yield from (f"{name}: {kind}" for kind in kinds)
            yield from [NEEDS + name] * (name in schema["required"])


def of_command(command):
    """Each flag and each place for a word, with the values that it takes."""
    places = 0
    for each in arguments_of(command):
        is_word, takes_many = each.is_positional_only(), each.is_var_positional()
        is_flag = each.is_flag() or bool(each.negatives)
        places += is_word
        for name in [f"word {places}"] if is_word else each.names:
            if is_flag or (not each.required if is_word else each.parameter.consume_multiple):
                yield f"{name} with no value"
            if not is_flag:
                yield f"{name} with a value"
            if takes_many:
                yield f"{name} with many"
            yield from (f"{name} {choice}" for choice in each.get_choices() or ())
            yield from [NEEDS + name] * each.required
    yield from (f"{flag} with no value" for flag in command if flag.startswith("-"))
    yield from (f"word 1 {action}" for action in names_in(command))


def _library():
    for module, names in LIBRARY.items():
        for name, shown in re.findall(r"([\w.]+)(?:\((.*?)\))?", names):
            with contextlib.suppress(ImportError, AttributeError):  # then it is reported as gone
                thing = importlib.import_module(f"leetcode_coach.{module}")
                for part in name.split("."):
                    thing = getattr(thing, part)
                yield f"library {module}.{name}", of_python(thing, shown.split(", "))
    box = toolbox.load_safe()
    yield "library toolbox.load_safe()", [f".{name}" for name in ("entries", "properties") if hasattr(box, name)]


def _requests():
    return ((f"request {kind}", of_struct(body)) for kind, body in protocol.COMMANDS.items())


def _source(*folders):
    return "".join(file.read_text("utf-8") for folder in folders for file in (PACKAGE / folder).rglob("*.py"))


def _codes():
    source = _source("core", "engine", "lessons", "problems", "relay")
    yield "result codes", sorted(set(re.findall(r'(?:Refusal\(|retry\([\w.()]+, )\s*"(\w+)"', source)))


def _routes():
    """Each is asked of a real relay, for the fields of its answer."""
    with tempfile.TemporaryDirectory() as folder:
        folders = {name: Path(folder, name) for name in ("sessions_dir", "relay_dir", "data_dir")}
        relay = Relay(Deps(settings=settings.Settings(**folders, relay_port=0, desktop_reminders=False))).start()
        try:
            client, rid = Client(folders["relay_dir"]), new_rid()
            client.send("session_start", rid, slug="missing-number")
            ids = {"rid": rid, "id": client.send("lesson_new", document=DOCUMENT)["data"]["lesson"]}
            for verb, path in sorted(re.findall(r'web\.(get|post)\("(/coach/[^"]+)"', _source("relay"))):
                body = {"rid": rid, "kind": "session_start"} if verb == "post" else None
                link, response = client.open(verb.upper(), path.format(**ids) + "?wait=0", body)
                with contextlib.closing(link):
                    kind = response.headers.get_content_type()
                    fields = _fields(json.load(response)) if kind == "application/json" else ()
                    yield f"route {verb.upper()} {path}", [f"{response.status} {kind}", *dict.fromkeys(fields)]
        finally:
            relay.stop()


def _fields(value, path="", depth=2):
    """Names that are data, such as slugs and the meanings of properties, are left out."""
    if isinstance(value, list):
        yield from _fields(value[0], path, depth) if value else ()
    elif isinstance(value, dict) and depth and all(name.isidentifier() for name in value):
        for name, inner in value.items():
            yield f"{path}.{name}"
            yield from _fields(inner, f"{path}.{name}", depth - 1)


def _commands():
    return ((" ".join(("command leetcode", *words)), of_command(command)) for words, command in every_command())


def _settings():
    """A variable counts only if setting it changes the setting."""
    usual = settings.load({})
    others = ("LEETCODE_COACH_RELAY_RTDB_URL", "LEETCODE_CLAUDE_BIN", "OLLAMA_HOST")

    def moves(variable, name):
        for text in ("1", "0", "guard", "ollama", "http://127.0.0.1:1", "example.test"):
            with contextlib.suppress(CoachError):
                if getattr(settings.load({variable: text}), name) != getattr(usual, name):
                    return True
        return False

    for name in (each.name for each in dataclasses.fields(usual)):
        default = getattr(usual, name)
        shown = f"ends {default.relative_to(usual.data_dir.parent)}" if isinstance(default, Path) else repr(default)
        variables = (f"LEETCODE_COACH_{name.upper()}", *others)
        yield f"setting {name}", [f"default {shown}", *(each for each in variables if moves(each, name))]
    yield (
        "variables of the Stop hook",
        re.findall(r'"(LEETCODE_\w+)"', (PACKAGE / "library" / "stop_hook.py").read_text("utf-8")),
    )


def _events():
    for event in (*get_args(events.Event), *get_args(lesson_events.Event)):
        yield f"event {event.__struct_config__.tag}", of_struct(event)


def _programs():
    yield "programs", tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    runnable = [file.stem for file in PACKAGE.glob("*.py") if '__name__ == "__main__"' in file.read_text("utf-8")]
    yield (
        "python -m leetcode_coach.",
        sorted([*runnable, *(file.parent.name for file in PACKAGE.glob("*/__main__.py"))]),
    )


def _documented(surface):
    """Leaves out each flag, and each field of a route's answer, that the manual never names."""
    pages = [ROOT / "DOCS-relay.md", *ROOT.glob("docs/*.md")]
    words = {word for page in pages for word in re.findall(r"\w+", page.read_text("utf-8"))}

    flags = {flag for page in pages for flag in re.findall(r"--[a-z-]+", page.read_text("utf-8"))}

    def is_shown(name, promise):
        if name.startswith("command ") and promise.startswith("-"):
            return promise.split()[0] in flags
        return not (name.startswith("route ") and promise.startswith(".")) or words.issuperset(promise.split(".")[1:])

    return {name: [each for each in promises if is_shown(name, each)] for name, promises in surface.items()}


if __name__ == "__main__":
    surface = _documented(current())
    if broken := list(breaks(json.loads(PIN.read_text("utf-8")), surface)):
        sys.exit("\n".join(["Nothing was pinned, since this breaks what is:", *broken]))
    rows = (f"{json.dumps(name)}: {json.dumps(promises)}" for name, promises in sorted(surface.items()))
    PIN.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
