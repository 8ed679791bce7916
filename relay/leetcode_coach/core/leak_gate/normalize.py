"""Normalises a text to what its reader will see, so that odd spellings cannot hide a leak."""

import html
import re
import unicodedata
from functools import lru_cache

from leetcode_coach.core.text import plain

_LOOK_ALIKE = str.maketrans(
    "АВЕКМНОРСТХУЅІЈавекмнорстухѕіјһԁԛԝӏѵгпьΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεηικνορτυχωγϲոսօ←∗⊕",
    "ABEKMHOPCTXYSIJabekmhopctyxsijhdqwlvrnbABEZHIKMNOPTYXabenikvoptuxwycnuo=*^",
)
_STYLED = re.compile(r"(?:LATIN|REGIONAL INDICATOR|NEGATIVE \w+) .*(?:LETTER|CAPITAL) (?:\w+ )?([A-Z])(?: WITH .*)?")
_BLANK = "\u115f\u1160\u3164\uffa0\u2800"
_TAG = re.compile(
    r"<!--|-->|</?(?:b|i|u|s|a|em|strong|span|sub|sup|mark|small|del|ins|wbr|font|var)(?: [a-z]+=[^<>\n]{0,200})?/?>"
)
_CODE_TAG = re.compile(r"</?(?:code|kbd|tt|samp)>")
_LINE_TAG = re.compile(r"</?(?:br ?/?|pre|p|div|li|ol|ul|details|summary)>")
_LINK = re.compile(r"(?<![\w\])])\[([^\[\]\n]{1,100})\]\(([^()\s]{0,300})\)")
_LATEX = re.compile(r"\\(?:text\w*|math\w*|operatorname)\{([^{}\n]{0,100})\}")
_LATEX_SIGNS = {"times": "*", "cdot": "*", "oplus": "^", "gets": "=", "leftarrow": "=", "leq": "<=", "geq": ">="}
_SPACED = re.compile(r"(?<![^\W_])(?<!')[a-z](?:[\s.*_`|/-]{1,5}+[a-z](?![^\W_])){2,}+", re.IGNORECASE)
_DIGITS = str.maketrans("013457@$", "oieastas")


@lru_cache(maxsize=1024)
def _letter(char: str) -> str:
    if unicodedata.category(char) in ("Mn", "Me", "Cf") or char in _BLANK:
        return ""
    styled = _STYLED.fullmatch(unicodedata.name(char, ""))
    return styled[1].lower() if styled else char.translate(_LOOK_ALIKE)


def unmasked(text: str) -> str:
    """Removes entities, tags, escapes, accents and invisible characters, and makes look-alike letters Latin."""
    text = plain(html.unescape(html.unescape(re.sub(r"&#0*(\d{1,8})\d*", r"&#\1", text))))
    if not text.isascii():
        text = "".join(char if char.isascii() else _letter(char) for char in unicodedata.normalize("NFKD", text))
    text = _LINE_TAG.sub("\n", _CODE_TAG.sub("`", _TAG.sub("", re.sub(r"<!--\s{0,9}-->", "", text))))
    addresses = [link[2] for link in _LINK.finditer(text)]
    text = _LATEX.sub(r"\1", "\n".join((_LINK.sub(r"\1", text), *addresses)))
    text = re.sub(r"\\([a-z]{2,12})\b", lambda sign: _LATEX_SIGNS.get(sign[1], sign[1]), text)
    return re.sub(r"\\(?=[^\w\s])|\$(?!\w\w)|(?<!\w)\$", "", text)


def spellings(text: str) -> list[str]:
    """An unmasked text, and the ways to read it where a word is broken up or has digits for letters."""
    joined = re.sub(r"(?<=[A-Za-z])(?:[*`~]{1,4}|-\n)(?=[A-Za-z])", "", text)
    lettered = re.sub(r"[A-Za-z0-9@$]{3,}", lambda word: _lettered(word[0]), joined)
    return list(dict.fromkeys((text, lettered, re.sub(r"(?<=[a-z])[./+](?=[a-z])", " ", text))))


def _lettered(word: str) -> str:
    return word.translate(_DIGITS) if sum(map(str.isalpha, word)) >= 2 else word


def spelt_out(text: str) -> list[str]:
    """Each run of single letters, such as "h e a p", closed up."""
    return [re.sub("[^a-z]", "", run[0].lower()) for run in _SPACED.finditer(text)]
