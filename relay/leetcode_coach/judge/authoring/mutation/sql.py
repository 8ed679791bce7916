"""Small faults planted in a query, one at a time. They are made in its text, so that the rest stays as written."""

import re
from collections.abc import Iterator

_FAULTS = {
    r"(?<![<>!])=": ("<>", ">=", "<="),
    r"<>|!=": ("=", "<", ">"),
    r"<(?![=>])": ("<=", ">"),
    r"(?<![<=])>(?!=)": (">=", "<"),
    r"<=(?!>)": ("<", "="),
    r">=": (">", "="),
    r"\+": ("-",),
    r"(?<= )-(?= )": ("+",),
    r"(?<= )/(?= )": ("*",),
    r"\bAND\b": ("OR",),
    r"\bOR\b": ("AND",),
    r"\bNOT\b": ("",),
    r"\bIS NULL\b": ("IS NOT NULL", "= NULL"),
    r"\bLEFT JOIN\b": ("JOIN", "RIGHT JOIN"),
    r"(?<!LEFT )(?<!RIGHT )(?<!CROSS )(?<!INNER )\b(?:INNER )?JOIN\b": ("LEFT JOIN",),
    r"\bDISTINCT\b|\bDESC\b|(?<=UNION )ALL\b": ("",),
    r"\bPARTITION BY [\w.]+(?:, [\w.]+)*": ("",),
    r"\bORDER BY [\w.]+\b(?! DESC)": (r"\g<0> DESC",),
    r"(?<=GROUP BY )[\w.]+, |(?<=ORDER BY )[\w.]+, ": ("",),
    r"\bMAX\b": ("MIN",),
    r"\bMIN\b": ("MAX",),
    r"\bSUM\b": ("MAX", "COUNT"),
    r"\bAVG\b": ("MAX", "SUM"),
    r"\b(?:SUM|AVG|COUNT)\((?!\*|DISTINCT)": (r"\g<0>DISTINCT ",),
    r"\bCOUNT\([\w.]+\)": ("COUNT(*)",),
    r"\b(?:COALESCE|IFNULL)\(": ("COALESCE(0, ", "NULLIF("),
    r"\bROUND\b": ("TRUNCATE",),
    r"\bDENSE_RANK\b": ("RANK", "ROW_NUMBER"),
    r"\b(?:RANK|ROW_NUMBER)\b": ("DENSE_RANK",),
    r"\bLAG\b": ("LEAD",),
    r"\bLEAD\b": ("LAG",),
    r"\bRANGE\b": ("ROWS",),
}
_NUMBER = r"(?<![\w.])\d+(?![\w.])"
_NOT_CODE = re.compile(r"'[^']*'|`[^`]*`|--.*")


def mutants(code: str) -> Iterator[tuple[str, str]]:
    """What was changed, and the query with that change."""
    bare = _NOT_CODE.sub(lambda quoted: "_" * len(quoted[0]), code)
    changes = [
        (found, found.expand(other))
        for pattern, others in _FAULTS.items()
        for found in re.finditer(pattern, bare, re.IGNORECASE)
        for other in others
    ]
    changes += [(found, str(int(found[0]) + step)) for found in re.finditer(_NUMBER, bare) for step in (1, -1)]
    for found, other in changes:
        line = code.count("\n", 0, found.start()) + 1
        change = f"as `{other}`" if other else "left out"
        yield f"line {line}: `{found[0]}` {change}", code[: found.start()] + other + code[found.end() :]
