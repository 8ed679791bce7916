"""A problem from outside the pack, in the shape of LeetCode's `question` object."""

import re

from msgspec import Struct

from leetcode_coach.problems.statements.convert import html_to_text, is_html
from leetcode_coach.problems.statements.visible_text import visible


class Tag(Struct, frozen=True):
    name: str = ""
    slug: str = ""


class Snippet(Struct, frozen=True, rename="camel"):
    lang: str = ""
    lang_slug: str = ""
    code: str = ""


class Question(Struct, frozen=True, rename="camel"):
    """The site sends null for whatever a premium problem withholds."""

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
        return html_to_text(self.pasted or self.content or "")

    @property
    def number(self) -> int | None:
        """As shown on the site. leetcode.cn also has ids such as "LCR 001"."""
        shown = self.question_frontend_id or ""
        return int(shown) if re.fullmatch("[0-9]{1,6}", shown) else None
