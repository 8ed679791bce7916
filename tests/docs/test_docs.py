"""The manual's tables are the code's, and its links lead somewhere. The relay's own page has a test to itself."""

import ast
import re
from dataclasses import fields

from leetcode_coach.config.settings import Settings
from support.commands import COMMANDS
from support.manual import ROOT, first_column, table


def test_settings():
    assert set(first_column("docs/commands.md", "Setting")) == {each.name for each in fields(Settings)}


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


def folders_in(parent):
    """Those that hold a source file, so neither a build's output nor what is left of a deleted folder."""
    files = [*(ROOT / parent).glob("[a-z]*/**/*.py"), *(ROOT / parent).glob("[a-z]*/**/*.md")]
    return {f"{file.relative_to(ROOT / parent).parts[0]}/" for file in files}


def test_the_architecture_names_the_folders_of_the_source():
    assert set(first_column("docs/architecture.md", "Folder")) == folders_in("relay/leetcode_coach")
    assert set(first_column("docs/architecture.md", "Client folder")) == folders_in("clients/leetcode_coach_clients")


def test_each_folder_of_tests_mirrors_the_source_or_is_described():
    described = {path.removeprefix("tests/") for path in first_column("docs/development.md", "Path")}
    mirrored = {*folders_in("relay/leetcode_coach"), "clients/"}
    assert folders_in("tests") - mirrored - described == set()


def test_every_package_says_what_it_holds():
    packages = [*ROOT.glob("relay/**/__init__.py"), *ROOT.glob("clients/leetcode_coach_clients/**/__init__.py")]
    assert [each for each in packages if not ast.get_docstring(ast.parse(each.read_text("utf-8")))] == []
