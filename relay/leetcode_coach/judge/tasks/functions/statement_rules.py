"""What a statement's words allow: another order, another answer, or an error in a float."""

import re

from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.tolerance import TOLERANCE, Order, Tolerance
from leetcode_coach.problems.packs.spec import element_type


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\n\s*", "", pattern), re.IGNORECASE)


_FREE_ORDER = _words(r"""
    \b(return|answer|output|result|listed)[^.]*\b(any|arbitrary|no particular) order\b(?! (that|such|as long))
    |\border(ing)?\b[^.]{0,80}\b(does ?n[o']t|do ?n[o']t|will not) matter
    |\b(does ?n[o']t|do not) (matter|care)[^.]{0,30}\border\b|\border of [^.]{0,30} may be changed""")
_FIXED_ORDER = _words(r"""
    \b(sort(ed|ing)?|order(ed)?|(a|de)scending|lexicographic\w*|traversal|respectively|[ijk]-?th)\b
    |\w\[[a-z0-9]\] (is|==|=(?! ?\[)|should|equals|contains|represents|denotes)|\bthe first (element|value|integer)""")
_ORDER_RULE = _words(r"""
    ^(sort|order)\b|\b(should|must) (be|appear|follow)\b[^.]{0,40}\b(sorted|order(ed)?)\b
    |\b(answer|result|output)\b[^.]{0,30}\b(sorted|in [\w -]{0,20}order)\b""")
_ALL_OF = _words(r"^(return|find|generate|list)\b( \w+){0,5} (all|every)\b(?! (the )?(quer|operation|step|move))")
_LIST_OF = _words(r"\b(list|array|set) (of|containing)\b[^.]{0,30}\b(that|which|who|where|coordinates|indices)\b")
_BY_POSITION = _words(r"""
    \b(each|every|quer(y|ies)|after|resulting|final|modified|permutation|sequence|(re)?arrang\w+|revers\w+|rotat\w+
    |shuffl\w+|shift\w*|transpos\w+|matrix|grid|image|board|row|form(at)?|first|result of)\b
    |\w\[[a-z0-9]\]|\[[a-z]\w*, ?\w+""")
_ASKED = _words(r"\b(return|output|generate|find all)\b.*")
_SEVERAL = _words(r"""
    \b(return|output|print|construct|reconstruct|restore)( just| back)? any\b(?! order\b(?! (that|such|as long)))
    |\breturn\b(?![^.]*\b(max|min|number of|if|largest|smallest))[^.]{0,50}\bany (such|of the|one of|valid|possible)
    |\b(return|find)\b[^.]{0,40}\bany \w+ (that|which) (fulfil|satisf|meet)|\bany order (that|such|as long)
    |\b(multiple|several|many|more than one)\b[^.]{0,120}\b(return|output|print|accept\w*)\b
        [^.]{0,30}\b(any|either|one of them)\b(?! order)
    |\bany\b(?! order)[^.]{0,90}\b(accepted|acceptable|(will|would) do|(considered|judged)( as)? correct)
    |\b(answer|solution)s? (is|are|may) not (be )?unique|\breturn (one|a) (possible|valid)\b
    |\b(multiple|several) (valid|correct|possible) (answers|solutions|outputs)\.""")
_ALSO_RIGHT = _words(r"""
    \balso\b[^.]{0,25}\b(accepted|acceptable|correct)\b|\b(accepted|correct|valid)( answers?)? (too|as well)\b
    |\balso\b[^.]{0,15}\b(valid|possible|right)( (answer|solution|output|result)|\.|$)
    |\b(an)?other (\w+ )?(valid|correct|accepted|acceptable|possible) (answer|solution|output|result)
    |\b(would|will) (all )?be accepted|\bnot the only (\w+ )?(answer|solution)|\banother (accepted|correct)
    |\bare (all |both )?(valid|correct|accepted|acceptable) (answers|solutions|outputs)""")
_AS_SETS = _words(r"\b(subsets?|combinations?|triplets?|quadruplets?|groups?|anagrams|in (the|each) lists?)\b")
_AS_SEQUENCES = _words(r"\b(permutations?|paths?|subsequences?|partition\w*|sorted order)\b")
_EXTREME = _words(r"\b(return|find)\b[^.]{0,20}\b(longest|shortest)\b")
_WITHIN = _words(r"\b(?:within|error|differ\w*)\b[^.]{0,60}?\b(?:10\^?\(?|1e)[-−](\d)")
_LONGEST_SENTENCE = 2000
"""Sentences are cut to this length, because some of the patterns above take quadratic time."""
_SCALARS = ("integer", "long", "double", "boolean")


def _sentences(text: str) -> list[str]:
    sentences = re.split(r"(?<=[.!?])\s+|\n\s*\n", re.sub(r"\*\*|`", "", text))
    return [" ".join(each.split())[:_LONGEST_SENTENCE] for each in sentences]


def sentences_naming_other_answers(explanation: str, *, several: bool = False) -> list[str]:
    """Finds the sentences that call another answer right. Vaguer ones count if `several` are known to be."""
    return [
        each
        for each in _sentences(explanation)
        if (_ALSO_RIGHT.search(each) or (several and re.search(r"\] are both\b", each))) and not _WITHIN.search(each)
    ]


def tolerance_of(prose: str, explanations: str, shape: Shape) -> Tolerance:
    said, kind = _sentences(prose), shape.signature.answer_type
    text, within = " ".join(said), _WITHIN.search(prose)
    order = _order(said, _sentences(explanations), shape)
    of_nodes = element_type(kind).endswith("Node")
    if order == "any_order" and not of_nodes and _AS_SETS.search(text) and not _AS_SEQUENCES.search(text):
        order = "any_order_nested"
    several = any(_SEVERAL.search(each) and not _WITHIN.search(each) for each in said)
    # Where the answer is a number, what an explanation calls valid too is another way to that number.
    shown = kind not in _SCALARS and sentences_naming_other_answers(explanations)
    return Tolerance(
        order=order,
        inner_unstated=not of_nodes,
        several=several or bool(shown),
        one_length=bool(_EXTREME.search(text)),
        float_error=max(TOLERANCE, 10.0 ** -int(within[1])) if within else TOLERANCE,
    )


def _order(said: list[str], explained: list[str], shape: Shape) -> Order:
    signature = shape.signature
    if (
        signature.codec
        or signature.answer_type.endswith(("Node", "NestedInteger"))
        or shape.driver == "nested_iterator"
    ):
        return "exact"
    if any(map(_FREE_ORDER.search, said + explained)):
        return "any_order"
    asked = [found[0] for found in map(_ASKED.search, said) if found] or said
    if signature.in_place or any(map(_FIXED_ORDER.search, asked)) or any(map(_ORDER_RULE.search, said)):
        return "exact"
    if any(map(_ALL_OF.search, asked)) and not re.search(r"(?i)\b(after|each)\b", " ".join(asked)):
        return "collection"
    if any(map(_BY_POSITION.search, asked)) and not any(map(_LIST_OF.search, asked)):
        return "exact"
    return "unstated"
