"""Finding the pieces of code in a text, fenced or not, in any language.

Every repeat in these patterns is bounded or possessive, so the time is linear in the text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        """and as async auto await bool boolean break case catch char class const continue def del do double elif else
        elsif end endif except false final finally float fn for foreach from fun func function if impl import in int is
        lambda let long loop mut new nil none nonlocal not null nullptr of or pass private pub public range return self
        static string struct switch then this true try unless unsigned until val var void while with yield""",
    )
)
TOKEN = re.compile(
    r"""(?<![\w)\]])(?:"[^"\n]{0,80}"|'[^'\n]{0,80}')|[^\W\d]\w*+|\d\w*+(?:\.\d++)?"""
    r"|[=!]==?|<<=?|>>>?=?|//=?|\*\*=?|[-+*/%^&|<>:]=|\+\+|--|&&|\|\||[-=]>|\S"
)
_FENCE = re.compile(r"[ \t>]*+(?:`{3,}+|~{3,}+)\s*+([\w+#-]*+)[^`]*+$")
_NOT_CODE = ("text", "txt", "plain", "plaintext", "output", "figure", "markdown", "md", "")
_MARGIN = re.compile(
    r"^(?:\s*+(?:>>>|>|[-*+•](?=\s)|\d{1,3} ?\||\d{1,3}[.):]?(?=\s++[^\s=+*/%<>-])|[Ll]ine \d+:))*+\s*+"
)
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!include)|--\s|/\*).*|(?:^|(?<=[;{}]))\s?//.*|\s// [A-Za-z]+ [A-Za-z]+ .*")
_COST = re.compile(r"\b[OΘ]\((?:[^()\n]|\([^()\n]{0,30}\)){0,60}+\)|(?<=[a-z])\(e?s\)(?= [a-z]{2})|https?://\S++")

_INNER = r"[^()\[\]{}\n]"
_GROUP = rf"[(\[{{]{_INNER}{{0,200}}+[)\]}}]"
for _ in range(3):
    _GROUP = rf"[(\[{{](?:{_INNER}|{_GROUP}){{0,200}}+[)\]}}]"
_ATOM = rf"""(?:new |not )?[-~!]?(?:\w++|{_GROUP}|"[^"\n]{{0,40}}"|'[^'\n]{{0,40}}')(?:\.\w++|{_GROUP}|\+\+)*+"""
_OPERATOR = (
    r"(?: ?(?:[=!]==?|<-|(?:<<|>>|//|\*\*|[-+*/%^&|<>:])=?(?<!:)|:=|=|&&|\|\|)[&|]? ?| (?:not )?in (?=\w++[:(]))"
)
_EXPRESSION = re.compile(
    rf"(?<![\w'])(?:for \w++(?:, ?\w++)*+ in |(?:return|if|elif|while) )?"
    rf"(?:(?!\d){_ATOM}, ?(?={_ATOM} = {_ATOM}(?:{_OPERATOR}{_ATOM})*+,))?{_ATOM}(?:{_OPERATOR}{_ATOM})*+"
)
_SIGN = re.compile(r"[=^]|\w[(\[]|[\w)] ?(?:[+%]|//|<<|>>|<-|&&|\|\||[*&|] )")
_LINE_SIGN = re.compile(
    r"[=;{}]|\w[(\[]|\+\+|^\(|^(?:if|elif|else|for|while|class)\b.*:$|^return\b|^def |^(?:break|continue|pass)$"
)
_PROSE_PAIR = re.compile(r"(?<![\w.<*&])(?=([A-Za-z]++) ([A-Za-z]++)(?![\w(\[]| ?[-+*/^:]?=))")

_CLAUSE = (
    r"(?:select|from|where|(?:group|order|partition) by|having|(?:(?:left|right|inner|cross|full|outer) )*join"
    r"|on|limit|union|delete|update|set|with)"
)
_QUERY = re.compile(
    r"\b(?:select\b[^;`]{1,1000}?\bfrom\s++(?!(?:the|an?|each|every|both|it|that|those|these|them|your|one)\b)[\w(\"]"
    r"|delete\s++(?:\w++\s++)?from\s++\w++[\w\s,]{0,60}?\b(?:where|join)\b|update\s++(?:\w++\s++){1,3}?set\s++[\w.]++\s*+=)"
    r"(?:(?!\n[ \t]*+\n|\.\s)[^;`?]){0,1500}+",
    re.IGNORECASE,
)
_ENGLISH = re.compile(r"\b(?:the|that|which|you|we|your|those|each|should|would|do|does|it|to|of|only)\b(?!\.\w)", re.I)
_SQL_PIECE = re.compile(
    rf"(?<=`)(?i:{_CLAUSE}) [^`\n]{{1,300}}+|\b{_CLAUSE.upper()} (?:[A-Z_]{{2,}}+ ?){{0,20}}+"
    r"[\w.(*]++[^`\n,;?]{0,80}+"
    r"|(?i:\b(?:having|where) \w++[(.][\w.*)]++ ?[<>=!]++ ?\w++|\b\w++\(\) over ?\([^()\n]{1,100}+\))"
)


@dataclass(frozen=True)
class Fragment:
    text: str
    block: int
    """Lines of one listing share a number."""
    sql: bool = False

    @property
    def tokens(self) -> list[str]:
        return TOKEN.findall(self.text)


def fragments(text: str) -> Iterator[Fragment]:
    """Yields the pieces of code in a text that has been through `normalize.unmasked`."""
    text = unquoted(text)
    for query in _QUERY.finditer(text):
        if _is_query(query[0]):
            yield Fragment(query[0].strip(), -1 - query.start(), sql=True)
    text = _QUERY.sub(lambda query: "" if _is_query(query[0]) else query[0], text)
    fence, block = None, 0
    for raw in text.split("\n"):
        if mark := _FENCE.match(raw):
            fence, block = (mark[1].lower() if fence is None else None), block + 1
            continue
        line = _COST.sub(" ", _MARGIN.sub("", raw))
        yield from (Fragment(piece[0].strip(), block, sql=True) for piece in _SQL_PIECE.finditer(line))
        code = _COMMENT.sub("", line).strip()
        if fence not in (None, *_NOT_CODE) or _is_code_line(code):
            yield from [Fragment(code, block)] * bool(code)
        elif line.strip():
            for piece in _pieces(line):
                block += fence is None
                yield Fragment(piece, block)
            block += fence is None


def unquoted(text: str) -> str:
    """Removes the backticks from lines of SQL, where they quote names and do not mark Markdown code."""
    clause = r"(?:select|from|where|group by|having|order by|join)"
    lines = rf"(?m)^[ \t]*+(?:{clause}|{clause.upper()}) .*|(?:\b(?:AS|as)|^[ \t]++) ?`[\w ]{{1,40}}`(?=,?$)"
    return re.sub(lines, lambda line: line[0].replace("`", ""), text)


def _is_query(text: str) -> bool:
    head = re.sub(r"""(?i)\bas \w+|'[^']*'|"[^"]*"|(?:--|#) .*""", "", re.split(r"(?i)\bfrom\b", text, maxsplit=1)[0])
    return not _ENGLISH.search(head) and bool(text[:6].isupper() or re.search(r"[(*=<>,.]", head) or _clausal(text))


def _clausal(text: str) -> bool:
    ending = (
        r"(?i)\bfrom\s+\w+(?:\s+(?:as\s+)?\w+)?\s*(?:$|,\s*\w+\s+\w+\s+where|\b(?:where|group|order|left|inner|join)\b)"
    )
    return bool(re.search(ending, " ".join(text.split())) or not text.lower().startswith("select"))


def _is_code_line(line: str) -> bool:
    """Prose has two plain words side by side, and code has not."""
    bare = re.sub(r"""(?<!\w)(?:"[^"\n]{0,80}"|'[^'\n]{0,80}')""", "0", line)
    if "`" in bare or bare.endswith(("?", ".")) or not _LINE_SIGN.search(bare):
        return False
    pairs = sum(not {first, second} & KEYWORDS for first, second in _PROSE_PAIR.findall(bare))
    # Typed languages declare with pairs of words, among many signs.
    return pairs * 4 <= len(re.findall(r"[;{}()\[\]=]", bare)) and (not pairs or bare.endswith(tuple(";{})")))


def _pieces(line: str) -> Iterator[str]:
    """The code within a line of prose."""
    line = re.sub(
        r"(?<!\*)\*\*(?=\S)([^*\n]{1,200}+)(?<=\S)\*\*", r"\1", re.sub(r"` ?`", " ", re.sub("`{3,}", "`", line))
    )
    for number, part in enumerate(line.split("`")):
        if number % 2 and _is_code_line(part.strip()):
            yield part.strip()
        else:
            yield from (found[0] for found in _EXPRESSION.finditer(part) if _SIGN.search(found[0]))
