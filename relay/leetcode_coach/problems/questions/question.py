"""A problem from outside the pack, in the shape of LeetCode's `question` object."""

import re

from msgspec import Struct

from leetcode_coach.core.text import unix_lines

_UNSEEN = str.maketrans("\u00a0\u2009\u202f", "   ", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")


class Tag(Struct, frozen=True):
    name: str = ""
    slug: str = ""


class Snippet(Struct, frozen=True, rename="camel"):
    lang: str = ""
    lang_slug: str = ""
    code: str = ""


class Question(Struct, frozen=True, rename="camel"):
    """Hashable. The site sends null for whatever a premium problem withholds."""

    title_slug: str
    title: str = ""
    question_id: str | None = None
    question_frontend_id: str | None = None
    content: str | None = None
    """HTML."""
    is_paid_only: bool = False
    difficulty: str | None = None
    category_title: str | None = None
    topic_tags: tuple[Tag, ...] | None = None
    code_snippets: tuple[Snippet, ...] | None = None
    example_testcases: str | None = None
    sample_test_case: str | None = None
    meta_data: str | None = None
    hints: tuple[str, ...] | None = None
    mysql_schemas: tuple[str, ...] | None = None
    pasted: str | None = None
    """The learner's own copy of the statement, as text or Markdown. It stands in for `content`."""

    @property
    def starters(self) -> dict[str, str]:
        return {snippet.lang_slug: snippet.code for snippet in self.code_snippets or ()}

    @property
    def text(self) -> str:
        """The statement with no markup and no hidden element, for reading examples and bounds."""
        if self.pasted and not is_html(self.pasted):
            return visible(self.pasted)
        from leetcode_coach.problems.statements.html import to_text

        return to_text(self.pasted or self.content or "")

    @property
    def number(self) -> int | None:
        """As shown on the site. leetcode.cn also has ids such as "LCR 001"."""
        shown = self.question_frontend_id or ""
        return int(shown) if re.fullmatch("[0-9]{1,6}", shown) else None


def is_html(text: str) -> bool:
    return bool(re.match(r"\s*<[\w!?]", visible(text)) and re.search(r"(?i)</(?:p|pre|div|li)>", text))


def visible(text: str) -> str:
    """With Unix line ends and ordinary spaces, and without zero-width characters."""
    return unix_lines(text).translate(_UNSEEN)
