"""The manual's tables are the code's."""

import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

from leetcode_coach.core.events import Event
from leetcode_coach.core.state import STEPS
from leetcode_coach.relay.protocol import DRAFT_KINDS, KINDS, LESSON_KINDS, ORACLE_KINDS, REMINDER_KINDS
from leetcode_coach.settings import Settings
from leetcode_coach_clients.commands import COMMANDS

ROOT = Path(__file__).parents[2]
RELAY = ROOT / "relay" / "leetcode_coach"


def table(page, heading):
    """The rows of the table whose head starts so, without backticks."""
    text = (ROOT / page).read_text("utf-8")
    rows = text[text.index(f"| {heading} |") :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip().replace("`", "") for cell in row.split("|")[1:-1]] for row in rows]


def test_kinds():
    kinds = [*KINDS, *DRAFT_KINDS, *REMINDER_KINDS, *ORACLE_KINDS, *LESSON_KINDS]
    assert [row[0] for row in table("DOCS-relay.md", "Kind")] == kinds


def test_steps():
    assert table("DOCS-relay.md", "Step") == [[str(n), s.name, s.takes, s.ladder] for n, s in STEPS.items()]


def test_events():
    own = {e.__struct_config__.tag: [f for f in e.__struct_fields__ if f != "at"] for e in get_args(Event)}
    assert dict(table("DOCS-relay.md", "Event | Fields")) == {tag: ", ".join(names) for tag, names in own.items()}


def test_routes():
    routes = re.findall(r'web\.(get|post)\("(/coach/[^"]+)"', "".join(map(Path.read_text, RELAY.glob("relay/*.py"))))
    assert {row[0] for row in table("DOCS-relay.md", "Route")} == {f"{verb.upper()} {path}" for verb, path in routes}


def test_codes():
    folders = ("core", "lessons", "problems", "relay")
    source = "".join(file.read_text() for folder in folders for file in (RELAY / folder).rglob("*.py"))
    used = re.findall(r'(?:Refusal\(|protocol\.retry\([\w.()]+, )\s*"(\w+)"', source)
    assert {row[0] for row in table("DOCS-relay.md", "Code")} == set(used)


def test_settings():
    assert {row[0] for row in table("docs/commands.md", "Setting")} == {each.name for each in fields(Settings)}


def test_commands():
    listed = ", ".join(row[0] for row in table("docs/commands.md", "Command"))
    assert set(re.findall(r"leetcode ([a-z]+)", listed)) == set(COMMANDS)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_links_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
        for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', prose):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = " ".join(row[0] for row in table("README.md", "Page"))
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in listed] == []
