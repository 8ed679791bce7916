"""The manual's pages, and the code that they quote."""

import re

from support.manual import ROOT

PAGES = [
    ROOT / "README.md",
    ROOT / "DOCS-relay.md",
    ROOT / "clients" / "web" / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("clients/leetcode_coach_clients/skills/*/SKILL.md")),
]
_FENCE = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```$")
_HERE_STRING = re.compile(r"<<< '[^']*'")
_HERE_DOCUMENT = re.compile(r"(?ms) <<'(\w+)'$.*?^\1$")


def shell_lines(text):
    """The commands of its `sh` blocks, without comments or the text that they are given."""
    bodies = (body for lang, body in _FENCE.findall(text) if lang == "sh")
    blocks = [_HERE_STRING.sub("", _HERE_DOCUMENT.sub("", body)) for body in bodies]
    lines = [re.sub(r"(^|\s)#.*", "", line).strip() for block in blocks for line in block.splitlines()]
    return [line for line in lines if line]


def spans(text):
    """What stands in backticks, outside its blocks."""
    return [" ".join(each.split()).replace("\\|", "|") for each in re.findall(r"`([^`]+)`", _FENCE.sub("", text))]
