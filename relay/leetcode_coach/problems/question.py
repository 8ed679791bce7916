"""A problem from outside the pack, in the shape of LeetCode's `question` object."""

from msgspec import Struct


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
        from leetcode_coach.problems.html import to_text

        return self.pasted or to_text(self.content or "")
