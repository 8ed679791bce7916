"""The site's HTML as a tree with only what a reader sees, and as plain text."""

import re
import warnings
from collections.abc import Iterator
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup, MarkupResemblesLocatorWarning, Tag
from bs4.element import NavigableString, PageElement, PreformattedString

from leetcode_coach.problems.statements.visible_text import visible

BLOCKS = ("p", "div", "pre", "ul", "ol", "li", "table", "tr", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6")

_UNSEEN_TAGS = ("style", "script", "template", "noscript", "head")
_UNSEEN_STYLE = re.compile(
    r"""(?:^|;)(?:display:none | visibility:(?:hidden|collapse) | color:transparent
                | (?:opacity|font-size):0*\.?0+(?![.\d]) | (?:left|top|text-indent):-\d{3})""",
    re.IGNORECASE | re.VERBOSE,
)
_DEEPEST = 60

warnings.filterwarnings("ignore", category=MarkupResemblesLocatorWarning)  # a hint may be only a link


def parse(html: str) -> BeautifulSoup:
    """Drops hidden elements, some of which address language models, and writes exponents out."""
    soup = BeautifulSoup(html.replace("\r\n", "\n"), "html.parser")
    _prune(soup)
    for text in soup.find_all(string=True):
        if isinstance(text, PreformattedString):  # a comment or a doctype
            text.extract()
        elif (seen := visible(str(text))) != text:
            text.replace_with(seen)
    for tag in reversed(soup.find_all(["sup", "sub"])):  # the innermost first
        tag.replace_with(_raised_or_lowered(tag))
    return soup


def _prune(soup: BeautifulSoup) -> None:
    """Removes hidden elements, and flattens very deep ones to text: unclosed tags would overflow the stack."""
    level: list[Tag] = [soup]
    for _ in range(_DEEPEST):
        children = [child for tag in level for child in tag.children if isinstance(child, Tag)]
        level = [child for child in children if not _is_hidden(child)]
        for child in filter(_is_hidden, children):
            child.extract()
    for tag in level:
        if tag.contents:
            tag.string = "".join(_seen_text(tag))


def _seen_text(tag: Tag) -> Iterator[str]:
    waiting: list[PageElement] = [tag]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Tag) and not _is_hidden(node):
            waiting += reversed(node.contents)
            yield "\n" if node.name in (*BLOCKS, "br") else "^" * (node.name == "sup")
        elif isinstance(node, NavigableString) and not isinstance(node, PreformattedString):
            yield str(node)


def _is_hidden(tag: Tag) -> bool:
    style = "".join(str(tag.get("style", "")).split())
    return tag.name in _UNSEEN_TAGS or tag.has_attr("hidden") or bool(_UNSEEN_STYLE.search(style))


def _raised_or_lowered(tag: Tag) -> str:
    whole = tag.get_text()
    text = whole.strip().rstrip(",.")
    if not text:
        return whole
    after = whole[whole.index(text) + len(text) :]
    if tag.name == "sup" and text.lower() in ("st", "nd", "rd", "th"):
        before = str(tag.find_previous(string=True) or "")[-1:]
        return f"{'' if before.isdigit() or before == '-' else '-'}{text}{after}"
    return ("^" if tag.name == "sup" else "_") + (text if re.fullmatch(r"-?\w+", text) else f"({text})") + after


def address(tag: Tag) -> str | None:
    """Returns the absolute URL of a link or a figure, or None if that is not a web address."""
    source = tag.find("source", src=True) or tag
    given = str(source.get("href") or source.get("src") or "").strip()
    try:
        url = urljoin("https://leetcode.com/", given)
    except ValueError:
        return None
    return quote(url, safe="%/:?#=&+,;@!$~") if given and re.match("https?://", url, re.IGNORECASE) else None


def to_text(html: str) -> str:
    """Every character that a reader sees, with a line for each block."""
    soup = parse(html)
    for cell in soup.find_all(["td", "th"]):
        cell.append(" | ")
    for row in soup.find_all("tr"):
        row.string = "| " + " ".join(row.get_text().split())
    for block in reversed(soup.find_all([*BLOCKS, "br"])):
        following = block.next_sibling
        if not (isinstance(following, NavigableString) and following.startswith("\n")):
            block.append("\n")  # `insert_after` would search all its siblings
    return soup.get_text()
