"""Text that Markdown must show as it is. Only what it would misread is escaped, so the source reads well too."""

import re

_INLINE = re.compile(
    r"""[\\`~] | (?<!\s)\* | \*(?!\s)          # a star between spaces is a times sign
      | (?<![^\W_])_ | _(?![^\W_])             # inside a word an underscore is a letter
      | <(?=[A-Za-z/!?]) | &(?=\#?\w+;) | (?<=\])\(""",
    re.VERBOSE,
)
_STARTS_A_BLOCK = re.compile(
    r"^(?:\d{1,9}(?=[.)](?: |$))|(?=[>|]|#{1,6}(?: |$)|[-+*](?: |$)|[-=:| ]+$|\[(?:[^]\\]|\\.)*\]:))"
)


def inline(text: str) -> str:
    return _INLINE.sub(r"\\\g<0>", text)


def paragraph(lines: list[str]) -> str:
    """Lines that are already escaped inside, kept as lines."""
    return "  \n".join(_STARTS_A_BLOCK.sub(r"\g<0>\\", line.strip()) for line in lines if line.strip())


def code(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " * ("`" in text)
    return f"{ticks}{pad}{text}{pad}{ticks}"
