"""Telling code from prose by rule, and tidying code that was pasted."""

import re
import textwrap

from leetcode_coach.core.text import plain, unix_lines

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+#]*[ \t]*\n(.*?)(?:^[ \t]*(?:```|~~~)|\Z)", re.DOTALL | re.MULTILINE)
_LONGEST_LINE = 300
"""Only so much of a line is searched, which bounds the patterns' backtracking."""

# One such line makes a text code.
_SURE = re.compile(
    r"""^\s*(?:
        (?:async\s+)?def\s+\w+\s*\(
      | class\s+\w+\s*(?:\([\w., ]*\))?\s*(?::\s*(?:$|\#|def\b|pass\b)|\{)
      | (?:from\s+[\w.]+\s+import\s+[\w*]|import\s+[\w.]+(?:\s+as\s+\w+)?;?\s*$)
      | for\s+[\w, ()]+\s+in\s+[\w.]+(?:[(\[].*[)\]])?\s*:\s*(?:$|\#|[\w\[\].]+\s*(?:[-+*^|&]?=|\()|if\b|return\b)
      | (?:for|while|if)\s*\(.*\)\s*(?:\{|.*;\s*$)
      | (?:var|let|const)\s+\w+\s*=.*(?:;\s*$|\bfunction\b|=>)
      | (?:function|func|fn)\s+\w+\s*\(.*\).*\{
      | (?:public|private|static)\s+[\w<>\[\], ]+\(.*\)\s*\{?\s*$
      | \#include\s*<
      | return\s+[\w(\[-][^ ]*(?:[(\[].*[)\]]|(?:\s*[-+*/^%&|]+\s*[\w()]+)+)\s*;?\s*$
      | [\w.\[\]]+\s*(?:[-+*^|&]|<<|>>)=\s*[\w.\[\]()]+\s*;?\s*$
    )""",
    re.VERBOSE,
)
# Such a line may also be a recurrence or a note, so it takes several.
_LIKELY = re.compile(
    r"""^\s*(?:
        (?:if|elif|else|while|for|try|except|with)\b.*:\s*$
      | return\b(?:\s+\S+)?\s*$ | (?:break|continue|pass)\s*$
      | [\w.]+\(.*\)\s*;?\s*$ | .*[{}]\s*;?\s*$
    )""",
    re.VERBOSE,
)
# Every pattern here needs one of these signs. Most chat has none, so it skips the slower patterns.
_ANY_SIGN = re.compile(r"[(){}=:`~#]|\b(?:import|return|break|continue|pass|select|delete)\b", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"^\s*[\w.\[\], +-]{1,40}\s=\s*\S")
_QUERY = re.compile(
    r"""(?:^|[:`(]\s*)(?:
        select\s+(?:distinct\s+)?(?:\*|\(|[\w.`"']++\s*(?:\(|,|\bas\b|\w+\s*,|(?:\w+\s+)?(?=from\b)))
            .{0,600}?\bfrom\s+(?:\(|(?!the\b|each\b|an?\b|both\b)[\w`"]+
            (?:\s*$|\s*[;,)`]|(?:\s+(?:as\s+)?\w+)?\s*(?:$|;|,|\b(?:where|group|order|join|left|right|inner|cross|limit)\b)))
      | (?-i:SELECT\s.{1,600}?\sFROM\s)
      | select\s[^;]{1,200}?\sfrom\s+\w+[^;]{0,300}?\s(?:where|on|having)\s+[\w.()*]+\s*(?:[=<>]|is\snull\b|not\sin\b)
      | with\s+(?:recursive\s+)?\w+\s+as\s*\(
      | delete\s+(?:\w+\s+)?from\s+\w+.{0,80}?\bwhere\b | update\s+\w+\s+set\s+\w+\s*=
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


def regex_verdict(block: str) -> bool | None:
    """True for clear code, False for clear prose, None where the rules cannot tell."""
    text = plain(block)
    if not _ANY_SIGN.search(text):
        return False
    lines = [line[:_LONGEST_LINE].strip("`") for line in text.split("\n") if line.strip(" `")]
    if _QUERY.search(text) or any(_SURE.match(line) for line in lines):
        return True
    statements = sum(bool(_LIKELY.match(line)) for line in lines)
    # Assignments alone are a recurrence, which is a fair way to state a property.
    suspects = statements + sum(bool(_ASSIGNMENT.match(line)) for line in lines)
    fenced = bool(_FENCE.search(text))
    if statements and (fenced or (suspects >= 2 and suspects * 2 > len(lines))):
        return True
    return None if suspects or fenced else False


def is_code(block: str) -> bool:
    return regex_verdict(block) is True


def tidy(code: str) -> str:
    """The code inside a Markdown fence, if any, without what editors and chat apps add. Lines keep their numbers."""
    code = unix_lines(code).removeprefix("\ufeff").replace("\u00a0", " ").replace("\u200b", "")
    blocks = _FENCE.findall(code)
    if blocks and not is_code(_FENCE.sub("", code)):
        code = "\n".join(blocks)
    if "'" not in code and '"' not in code:  # with no straight quote left, a keyboard has curled them all
        code = code.translate(str.maketrans("‘’“”", "''\"\""))
    return textwrap.dedent(code)


def fenced(text: str, lang: str = "text") -> str:
    """A Markdown code block that nothing in the text can break out of."""
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    # A starter ends on an indented line, where typing begins.
    body = text if re.search(r'(:|""")\n +\Z', text) else text.rstrip()
    return f"{fence}{lang}\n{body}\n{fence}"


def unfenced(text: str) -> str:
    """Returns the text without its fenced blocks."""
    return _FENCE.sub("", text)
