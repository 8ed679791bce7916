"""A statement that the learner pasted: HTML, Markdown, or text copied from the site's page."""

import re
from dataclasses import dataclass
from itertools import groupby

from leetcode_coach.core import markdown_escape
from leetcode_coach.core.code import fenced
from leetcode_coach.problems.statements.convert import html_to_markdown, is_html
from leetcode_coach.problems.statements.visible_text import visible

_LABELLED = re.compile(
    r"^[ *_-]*(tags|topics|difficulty|category|languages available)[*_ ]*:[*_ ]*(.*)\n?", re.I | re.M
)
_TITLE = re.compile(r"(?:# +)?([0-9]{1,6})\. +(\S.{0,150})\n+|# +(\S.{0,150})\n+")
_BUTTONS = re.compile(
    r"(?:(?:Solved|Attempted|Easy|Medium|Hard|Topics|Companies|Hint|Premium|premium lock icon"
    r"|SQL Schema|Pandas Schema) *\n*(?=\n|Pandas)\n*)*"
)
_SITE_HINTS = re.compile(r"^Seen this question in a real interview before\?.*", re.MULTILINE | re.DOTALL)
_MARKDOWN = re.compile(r"^```|^#{1,6} |\*\*\w[^*\n]*\*\*|`[^`\n]+`", re.MULTILINE)
_FLAT_POWER = re.compile(r"(?<![\w.])(?:(10)([3-9]|1[0-8])|(2)(31|32|53|63))(?![\w,]|\.\d)")


@dataclass(frozen=True)
class Pasted:
    markdown: str
    """The statement without its title, and without the lines that give the tags or the difficulty away."""
    number: int | None = None
    title: str | None = None
    tags: tuple[str, ...] = ()


def read(pasted: str) -> Pasted:
    if is_html(pasted):
        return Pasted(html_to_markdown(pasted))
    text = visible(pasted).strip()
    labelled = {label.lower(): value for label, value in _LABELLED.findall(text)}
    names = (name.strip() for name in labelled.get("tags", labelled.get("topics", "")).split(","))
    body = _SITE_HINTS.sub("", _LABELLED.sub("", text)).strip()
    head = _TITLE.match(body)
    body = _BUTTONS.sub("", body[head.end() if head else 0 :], count=1)
    return Pasted(
        body if _MARKDOWN.search(body) else _from_text(body),
        int(head[1]) if head and head[1] else None,
        head and (head[2] or head[3]).strip(),
        tuple(name for name in names if name and name.lower() != "none"),
    )


def _from_text(text: str) -> str:
    if "^" not in text:
        text = _with_powers(text)
    parts = []
    for part in re.split(r"\n\s*\n", text):
        for drawn, group in groupby(part.split("\n"), lambda line: line.lstrip().startswith(("+-", "|"))):
            lines = list(group)
            parts.append(
                fenced("\n".join(lines)) if drawn else markdown_escape.paragraph([*map(markdown_escape.inline, lines)])
            )
    return "\n\n".join(filter(None, parts))


def _with_powers(text: str) -> str:
    """Copying from a browser flattens 10^5 to 105, and no real bound is 105."""
    prose, heading, bounds = text.rpartition("Constraints:")
    if not heading:
        return text
    return prose + heading + _FLAT_POWER.sub(lambda power: "^".join(filter(None, power.groups())), bounds)
