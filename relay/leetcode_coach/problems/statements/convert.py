"""Converting a statement's HTML.

The converters are imported on first use. Beautiful Soup takes about 7 MB, a seventh of an idle relay's memory, and
only a problem from outside the pack needs it.
"""

import re

from leetcode_coach.problems.statements.visible_text import visible


def is_html(text: str) -> bool:
    return bool(re.match(r"\s*<[\w!?]", visible(text)) and re.search(r"(?i)</(?:p|pre|div|li)>", text))


def html_to_text(html: str) -> str:
    from leetcode_coach.problems.statements.html import to_text

    return to_text(html)


def html_to_markdown(html: str | None) -> str:
    if not html:
        return ""
    from leetcode_coach.problems.statements.markdown import to_markdown

    return to_markdown(html)
