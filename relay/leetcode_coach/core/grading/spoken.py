"""Costs as people say them aloud: "amount times the number of coins", "the product of the two lengths"."""

import re
from functools import lru_cache

_NOUNS = (
    "length|size|height|width|depth|row|column|col|cell|node|edge|vertices|word|letter|character|item|element|amount"
    "|target|list|number"
)
_NOT_A_NOUN = r"(?!(?:times|plus|by|and|or|with|in|for|is|squared|cubed|time|space|memory|so|but|the|of|only)\b)"
_WORD = rf"{_NOT_A_NOUN}[a-z][\w']*"
_THE = r"(?:(?:the|its|total|all|average|longest|max) ){0,2}"


@lru_cache(maxsize=8)
def pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """`names` are the problem's own words for its sizes. The group `sized` holds the formula."""
    nouns = "|".join((*(re.escape(name.removesuffix("s")) for name in names if len(name) > 1), _NOUNS))
    size = (
        rf"{_THE}(?:(?:number|length|size|count) of {_THE}{_WORD}(?: {_WORD})?|{_WORD} (?:length|count|size)"
        rf"|(?:{nouns})s?(?: (?:kinds|types))?)\b"
    )
    either = rf"(?:{size}|[a-z]\b)"
    anything = rf"(?:{size}|{_THE}{_WORD})"
    joined = r"(?: (?:times|multiplied by|plus|x) | ?[*+] ?)"
    forms = (
        rf"(?:the )?product of {either} and {either}",
        r"(?:the )?product of (?:the |both ){0,2}(?:two )?(?:\w+ )?(?:length|size|dimension|side)s",
        rf"{anything} times (?:its log\w*|(?:the )?log(?:arithm)? (?:of )?{anything})",
        rf"{size} log {either}",
        rf"(?:{size}{joined}{either}|[a-z]{joined}{size})(?:{joined}{either}){{0,2}}(?: squared)?",
        rf"(?![nm]\b){anything}(?: (?:squared|cubed)| ?\^ ?[23]\b)",
        rf"(?(lead){size}(?! and {size})|(?!))",
    )
    lead = r"(?:linear(?:ly)?(?: time)? (?:in|with)|(?:in )?proportion(?:al)? to) "
    return re.compile(rf"\b(?P<lead>{lead})?(?P<sized>{'|'.join(forms)})")
