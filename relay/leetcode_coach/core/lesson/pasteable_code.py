"""Extracts the code in a tutor's text, and builds each program that a learner could make by pasting it."""

import difflib
import html
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from leetcode_coach.core.leak_gate.fragments import KEYWORDS, TOKEN, fragments
from leetcode_coach.core.text import plain

_FENCED = re.compile(r"(?ms)^[ \t]*(`{3,}+|~{3,}+)[^\n`]*+\n(.*?)(?:^[ \t]*\1|\Z)")
_TAGGED = re.compile(r"(?s)<(code|pre)>((?:(?!<\1>).){1,4000}?)</\1>")
_INLINE = re.compile(r"(?s)(?<!`)(`{1,3})(?!`)(.{1,2000}?)\1")
_OPENS = re.compile(r"\s+\S|(?:def|class|import|from|function|const|let|var|for|while|if|elif|else|try|return)\b|[}\w]")
_STATEMENT = re.compile(r"\b(?:return|def|function|lambda)\b|=>|\n")
_DEFINED = re.compile(
    r"\b(?:def|function)\s++([\w$]+)"
    r"|(?<![\w$])([\w$]++)\s*+=\s*+(?:lambda\b|function\b|[\w$]++\s*+=>|\([^()]*+\)\s*+=>)"
)
_PLACEHOLDER = re.compile(r"\s*(?:pass|\.\.\.|raise NotImplementedError.*|return(?: None| null)?;?|(?:#|//).*)\s*$")
_NO_BODY = re.compile(
    r'(?s)\bdef [\w$]++\([^)]{0,1000}+\)[^:\n]*+:?|\bfunction [\w$]++\([^)]{0,1000}+\)|""".*?"""|[{}]'
)
_NEAREST = 2


def pieces(text: str, *, formulas: bool) -> list[str]:
    """Returns the pieces of code in a text.

    Bare expressions count only with `formulas`, because a task must be able to say what to compute.
    """
    text = re.sub(r"(?m)^(?: ?> ?)+(?!>)", "", plain(html.unescape(text)))
    found = [block for _, block in _FENCED.findall(text) + _TAGGED.findall(text)]
    prose = _FENCED.sub("", text)
    inline = [span for _, span in _INLINE.findall(prose)] + (
        [each.text for each in fragments(prose)] if formulas else []
    )
    found += [each for each in inline if formulas or _STATEMENT.search(each)]
    runs = groupby(prose.split("\n"), _is_code_line)
    found += [block for is_code, lines in runs if is_code and _STATEMENT.search(block := "\n".join(lines))]
    tidied = (textwrap.dedent(re.sub(r"(?m)^(?:>>>|\.\.\.|\$) ", "", each)).strip("\n") for each in found)
    return list(dict.fromkeys(each.rstrip() for each in tidied if each.strip()))


def _is_code_line(line: str) -> bool:
    if not line.strip() or line[0] in " \t}":
        return bool(line.strip())
    whole = any(each.text.rstrip(":;{ ") == line.rstrip(":;{ ") for each in fragments(line))
    return whole and bool(_OPENS.match(line))


def defined_in(code: str) -> list[str]:
    return list(dict.fromkeys(one or other for one, other in _DEFINED.findall(code)))


def has_body(code: str) -> bool:
    """Whether it is more than a signature."""
    rest = _NO_BODY.sub("", code)
    return any(line.strip() and not _PLACEHOLDER.match(line) for line in rest.split("\n"))


def programs(offered: Sequence[str], lang: str, entry: str, bases: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields each program with the function to call in it. `bases` are the starter and then the learner's code."""
    starter = bases[0]
    dealt = ["\n".join(offered)] * (len(offered) > 1)
    if lang == "bash":
        for piece in (*offered, *dealt):
            yield from ((each, "") for each in (piece, f"{starter}\n{piece}", *_spliced(piece, bases)))
        return
    statements = [each for each in offered if re.search(r"\breturn\b|[^=!<>]=[^=]|[:{]$", each)]
    for piece in (*offered, *dealt, *["\n".join(statements)] * (len(statements) > 1)):
        if len(TOKEN.findall(piece)) < 3 or re.fullmatch(rf"{re.escape(entry)}\([^()]*\)", piece):
            continue
        for name in defined_in(piece)[:3]:
            yield from ((piece, name), (f"{starter}\n{piece}", name))
        yield from ((code, entry) for code in _as_body(piece, lang, entry, starter))
        yield from ((code, entry) for code in _spliced(piece, bases))


def _as_body(piece: str, lang: str, entry: str, starter: str) -> Iterator[str]:
    """Wraps the piece in a function, once with the starter's parameters and once with its own free variables."""
    found = re.search(rf"\b{re.escape(entry)}\s*(?:=\s*(?:function\s*)?)?\(([^()]*)\)", starter)
    tokens = TOKEN.findall(piece)
    own = [
        token
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
        if token.isidentifier() and token.lower() not in KEYWORDS and before != "." and after != "("
    ]
    bound = set(re.findall(r"\b(\w++)\s*+(?:=(?!=)|\b(?:in|of)\b)", piece))
    free = ", ".join(each for each in dict.fromkeys(own) if each not in bound and each != "Math")
    body = piece if re.search(r"\breturn\b|\n", piece) else f"return {piece}"
    for params in dict.fromkeys([*([found[1]] if found else []), *([free] if free else [])]):
        if lang == "javascript":
            yield f"function {entry}({params}) {{\n{body}\n}}"
        else:
            yield f"{starter}\ndef {entry}({params}):\n{textwrap.indent(body, '    ')}"
    if re.match(r"lambda\b|function ?\(|[\w$, ()]+=>", piece):
        yield f"{'var ' * (lang == 'javascript')}{entry} = {piece}"


def _spliced(piece: str, bases: Sequence[str]) -> Iterator[str]:
    """Pastes the piece into each base: over a placeholder, or over or before the lines that are most like it."""
    first, length = piece.split("\n")[0], piece.count("\n") + 1
    for base in dict.fromkeys(bases):
        lines = base.split("\n")
        alike = difflib.get_close_matches(first[:200], {each.strip()[:200] for each in lines}, _NEAREST, 0.5)
        places = [n for n, line in enumerate(lines) if line.strip()[:200] in alike][:_NEAREST]
        holes = [n for n, line in enumerate(lines) if line[:1] in (" ", "\t") and _PLACEHOLDER.match(line)][-_NEAREST:]
        for n in dict.fromkeys(places + holes):
            indented = textwrap.indent(piece, lines[n][: len(lines[n]) - len(lines[n].lstrip())])
            for gone in dict.fromkeys((1, length, 0)):
                yield "\n".join([*lines[:n], indented, *lines[n + gone :]])
