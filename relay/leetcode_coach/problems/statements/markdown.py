"""The site's HTML as Markdown.

A general converter writes each tag's marks where the tag stood, and the site's tags start and end anywhere: inside
code, around a space, against a bracket. Here a paragraph is first flattened into runs, and marks are written only
where CommonMark will read them. Italics are dropped, as they only set off the words after "Return".
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from bs4 import Tag
from bs4.element import NavigableString, PageElement

from leetcode_coach.core import markdown_escape
from leetcode_coach.core.code import fenced
from leetcode_coach.problems.statements.html import BLOCKS, address, parse

_FIGURES = {"img": "Figure", "video": "Video", "iframe": "Video"}
_LAID_OUT = re.compile(r"  |\||\t|^ ", re.MULTILINE)
_UNDERLINE = "\u0332"


@dataclass(frozen=True)
class _Style:
    bold: bool = False
    code: bool = False
    link: str | None = None


_Run = tuple[str, _Style]


def to_markdown(html: str) -> str:
    soup = parse(html)
    if "underlined" in soup.get_text():
        _underline(soup)
    return "\n\n".join(_blocks(soup.children))


def _underline(soup: Tag) -> None:
    """Markdown has no underline, so a combining mark stands in. Inputs and outputs stay fit to copy."""
    part = ""
    for text in soup.find_all(string=True):
        part = [part, *re.findall(r"(?m)^[^\S\n]*+(Input|Output|Explanation|Example)", str(text))][-1]
        if part not in ("Input", "Output") and text.find_parent("u"):
            text.replace_with(re.sub(r"\S", rf"\g<0>{_UNDERLINE}", str(text)))


def _is_block(node: PageElement) -> bool:
    return isinstance(node, Tag) and (node.name in BLOCKS or node.find(BLOCKS) is not None)


def _blocks(nodes: Iterable[PageElement]) -> Iterator[str]:
    for is_block, group in groupby(nodes, _is_block):
        if is_block:
            yield from filter(None, (part for tag in group if isinstance(tag, Tag) for part in _block(tag)))
        else:
            text = _inline(run for node in group for run in _runs(node, _Style()))
            yield from filter(
                None, (markdown_escape.paragraph(part.split("\n")) for part in re.split(r"\n\s*\n", text))
            )


def _block(tag: Tag) -> Iterator[str]:
    if tag.name == "pre":
        yield from _preformatted(tag)
    elif tag.name in ("ul", "ol"):
        yield _list(tag)
    elif tag.name == "table":
        yield from (part for caption in tag.find_all("caption") for part in _blocks(caption.children))
        yield _table(tag)
    elif tag.name == "blockquote":
        yield textwrap.indent("\n\n".join(_blocks(tag.children)), "> ", lambda _: True)
    elif re.fullmatch(r"h\d", tag.name):
        yield markdown_escape.paragraph([_inline(_runs(tag, _Style(bold=True)))])
    else:
        yield from _blocks(tag.children)


def _runs(node: PageElement, style: _Style) -> Iterator[_Run]:
    if not isinstance(node, Tag):
        yield re.sub(r"\s+", " ", str(node)), style
    elif node.name == "br":
        yield "\n", _Style()
    elif node.name in _FIGURES:
        # A link, not an image: a terminal cannot show one, and loading it would tell its host who is reading.
        alt, url = " ".join(str(node.get("alt", "")).split()), address(node)
        yield " ", _Style()
        yield _FIGURES[node.name] + (f": {alt}" if alt else "") + " (not shown)" * (not url), _Style(link=url)
        yield " ", _Style()
    else:
        style = _Style(
            bold=style.bold or node.name in ("strong", "b"),
            code=style.code or node.name in ("code", "tt", "kbd") or "example-io" in node.get_attribute_list("class"),
            link=address(node) if node.name == "a" else style.link,
        )
        for child in node.children:
            yield from _runs(child, style)
        if node.name in BLOCKS:
            yield " ", _Style()


def _inline(runs: Iterable[_Run]) -> str:
    # Bold cannot start inside a code span or a link, so there it is dropped.
    kept = ((text, replace(style, bold=False) if style.code or style.link else style) for text, style in runs if text)
    merged = [("".join(text for text, _ in same), style) for style, same in groupby(kept, lambda run: run[1])]
    written = ""
    for n, (text, style) in enumerate(merged):
        if not (core := text.strip(" ") if style.code else re.sub(" +", " ", text).strip(" ")):
            written += " " * (not written.endswith(" "))
            continue
        written += " " * (text[0] == " " and not written.endswith(" "))
        after = " " if text[-1] == " " or n + 1 == len(merged) else merged[n + 1][0][0]
        written += _marked(core, style, written[-1:] or " ", after) + " " * (text[-1] == " ")
    return written.strip()


def _marked(text: str, style: _Style, before: str, after: str) -> str:
    marked = markdown_escape.code(text) if style.code else markdown_escape.inline(text)
    if style.link:
        label = marked if style.code else re.sub(r"[][]", r"\\\g<0>", marked)
        return " " * (before in "!`") + f"[{label}]({style.link})"
    # Between punctuation and a letter, `**` is shown as two stars.
    opens, closes = marked[0].isalnum() or before.isspace(), marked[-1].isalnum() or not after.isalnum()
    if style.bold and opens and closes:
        return f"**{marked}**"
    return "\\" * (before == "]" and marked[0] == "(") + marked


def _preformatted(tag: Tag) -> Iterator[str]:
    explaining = False
    for is_figure, nodes in groupby(tag.descendants, lambda node: isinstance(node, Tag) and node.name in _FIGURES):
        if is_figure:
            yield _inline(run for node in nodes for run in _runs(node, _Style()))
            continue
        text = "".join(str(n) if isinstance(n, NavigableString) else "\n" * _is_break(n) for n in nodes)
        text = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
        example, label, explanation = text.partition("\nExplanation:")
        if label and not _LAID_OUT.search(explanation.strip()):  # prose can wrap, which matters on a phone
            explaining = True
            yield example.strip() and fenced(example.strip("\n"))
            yield markdown_escape.paragraph(
                f"**Explanation:** {markdown_escape.inline(explanation.lstrip(' '))}".split("\n")
            )
        elif explaining and not _LAID_OUT.search(text.strip()):
            yield markdown_escape.paragraph(markdown_escape.inline(text).split("\n"))
        elif text:
            yield fenced(text)


def _is_break(node: PageElement) -> bool:
    return isinstance(node, Tag) and node.name in ("br", "p", "div")


def _list(tag: Tag) -> str:
    items: list[list[str]] = []
    for child in tag.children:
        parts = list(_blocks([child]))
        if parts and (not items or (isinstance(child, Tag) and child.name == "li")):
            items.append(parts)
        elif parts:  # the site often puts an inner list beside its item, not in it
            items[-1] += parts
    start = str(tag.get("start", ""))
    lines = []
    for n, parts in enumerate(items, int(start) if re.fullmatch("[0-9]{1,6}", start) else 1):
        mark = f"{n}. " if tag.name == "ol" else "- "
        body = "".join(("\n" if part.startswith(("- ", "1. ")) else "\n\n") + part for part in parts)
        lines.append(mark + textwrap.indent(body, " " * len(mark)).lstrip())
    return "\n".join(lines)


def _table(tag: Tag) -> str:
    rows = [
        [text for cell in row.find_all(["td", "th"], recursive=False) for text in _cells(cell)]
        for row in tag.find_all("tr")
        if row.find_parent("table") is tag
    ]
    if not any(rows):
        return "\n\n".join(_blocks(tag.children))
    width = max(map(len, rows))
    rows.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)


def _cells(cell: Tag) -> list[str]:
    span = str(cell.get("colspan", ""))
    text = _inline(_runs(cell, _Style())).replace("\n", " ").replace("|", r"\|")
    return [text] + [""] * (int(span) - 1 if re.fullmatch("[0-9]{1,2}", span) else 0)
