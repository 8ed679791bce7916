"""Prose that lays out an algorithm, though it names nothing and holds no code.

An editorial tells: it says what to keep, what to do at each item, and what to return. A tutor asks, and speaks of the
learner's own work. So each sign of telling counts once, and for less in a question, a worked example or a sentence
about "your" code; and a reply that speaks to nobody needs fewer signs than one that is part of a conversation.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

_DATA = (
    r"(?:array|list|string|element|item|number|value|character|letter|digit|bit|node|cell|row|column|index|indice"
    r"|position|word|pair|interval|edge|vertex|vertice|neighbou?r|child|children|subtree|tree|graph|grid|matrix|level"
    r"|substring|subarray|prefix|suffix|point|end|nums|input|day|price|key|table|group|record|candidate|state|path)s?"
)
_RESULT = r"(?:answer|result|ans|res|maximum|minimum|max|min|best|total|count|sum|length)"
_DO = (
    r"(?:initiali[sz]e|iterate|traverse|enumerate|scan|sweep|maintain|store|record|push|pop|append|insert|increment"
    r"|decrement|swap|reverse|merge|split|mark|update|advance|shrink|expand|extend|accumulate|subtract|multiply|divide"
    r"|sort|convert|compute|calculate|precompute|preprocess|count|compare|remove|discard|skip|move|add|keep|track|fill"
    r"|build|construct|define|return|join|group|filter|flip|replace|reset|visit|shift|loop|walk|simulate|place|link"
    r"|transpose|rotate|copy|drop|delete|pair|match|take|pick|output|spread|carry|clear|treat|partition|cache)"
)
_LEAD = (
    r"(?:^|[,;:] |\b(?:we|and|then|first|next|finally|otherwise|just|simply|can|to|should|must|will|also|directly) )"
)
_SIGNS = (
    # Going through the data
    (2, r"\b(?:travers|enumerat|iterat|scan|sweep)(?:e|ing|ning|ed(?= over| through))? "
        r"(?:through|over|across|from|the|each|all|every|[a-z]\b)"),
    (1, rf"\b(?:loop|walk|go|pass|run|mov|process|read)(?:e|ing)? (?:through|over|along|across) "
        rf"(?:\w+ ){{0,3}}{_DATA}\b"),
    (1.5, rf"\b(?:for|at) (?:each|every) (?:\w+ )?(?:{_DATA}|step|[a-z])\b"),
    (1, r"\bfrom (?:the )?(?:left|right|back|front|end|top|bottom|small\w*|larg\w*|high\w*|low\w*) to\b"
        r"|\bin reverse\b"),
    (1, r"\b(?:one|a single|two|first|second) (?:pass|passes|scan|sweep|traversal)\b|\b(?:the|after|during) traversal"),
    (1, r"\b(?:repeat\w*|continue|keep \w+ing)\b[^.]{0,60}\buntil\b|\bas long as\b|\brepeatedly\b|\beach time\b"),
    (1, rf"\bcurrent (?:\w+ )?(?:{_DATA}|{_RESULT})\b"),
    # What is kept
    (2, r"\b(?:use|using|create|keep|define|maintain|need) (?:\S+ ){1,6}to (?:record|store|keep|track|represent|count"
        r"|maintain|denote|hold|mark|remember|save|indicate|point|simulate)\b"),
    (1.5, r"\binitiali[sz](?:e|ing|ed)\b|\binitially\b|\b(?:start|begin)(?:ing)? with (?:an empty|\w+ (?:=|at|equal))"),
    (1.5, r"\bmaintain(?:ing)?\b|\b(?:keep|keeping|kept) (?:track|a running|the (?:largest|smallest|best|max|min))"),
    (1, r"\b(?:seen|found|met|visited) so far\b|\brunning (?:total|sum|count|max|min|product)"),
    (2, r"\b(?:let|define|where) \S+(?: \S+){0,3} (?:be|as|denotes?|represents?) the\b"
        r"|\b(?:denot|represent)(?:es?|s|ing)? (?:the (?:number|maximum|minimum|length|answer)|whether)"),
    (1, r"\bpointers?\b|\bdummy\b|\bsentinel\b|\bauxiliary\b"),
    (2, r"\b(?:state )?transition\b|\brecurrence\b|\bsub ?problems?\b"),
    # What is decided, and what comes out
    (1.5, r"\botherwise\b"),
    (1.5, rf"\b(?:if|when|whenever|once|while)\b[^.]{{3,100}}(?:,| then) (?:then )?"
          rf"(?:we |you |it )?(?:\w+ )?{_DO}\b(?! right away)"),
    (2, rf"\b(?:updat\w+ (?:the )?{_RESULT}|(?:add|append)\w* [^.]{{1,50}}to the {_RESULT})\b"),
    (1.5, r"\b(?:finally|at the end|in the end|after\w* (?:the )?(?:loop|travers|iterat|process|that)\w*)\b[^.]{0,60}"
          r"\b(?:return|answer|result|left|remain)"),
    (1.5, r"\bthe (?:final )?(?:answer|result) (?:is|will be|equals) (?:then |just |simply )?(?:the|[a-z]\b|\w+[(\[])"
          r"|\b(?:is|as|gives?|get|obtain) the (?:final )?answer\b"),
    (1, r"\breturn (?:true|false|-1|0|it|the|its|that|this)\b"),
    (1, r"\bfirst\b[^?]{5,200}\b(?:then|next)\b|^(?:then|next|finally),? "),
    # The voice of an editorial
    (1.5, rf"\bwe (?:(?:can|could|will|first|then|only|just|simply|also|directly|need to|have to) ){{0,3}}(?:{_DO}|use"
          r"|find|check|take|choose|pick|set|start|try all|process|treat|solve|get|obtain|apply|perform|determine)\b"),
    (2, r"\bthe (?:key |main |basic |core )?(?:idea|trick|insight|observation|intuition) (?:here )?is\b"
        r"|\baccording to the problem\b|\bthe problem (?:is equivalent|reduces|becomes|can be (?:\w+ed))"
        r"|\bthis (?:approach|algorithm|method)\b|\bwe (?:can )?(?:notice|observe|note) that\b"),
    (1, r"\bspecifically\b|\btherefore\b|\bthus\b|\bhence\b|\brespectively\b|\bas follows\b|\bit suffices\b"),
    (1, r"\boptimal\b|\balways (?:best|better|safe|choose|pick|take)\b|\bif and only if\b|\bequivalent to\b"),
    (2, r"\btime complexity\b[^.]{0,30}\bo\("),
    (1, r"\bspace complexity\b[^.]{0,30}\bo\(|\bo\([^.]{1,20} time\b"),
    (1, r"\b(?:approach|solution|algorithm|strategy|method|task|goal|way) is (?:then )?to\b|\bexactly when\b"),
    (1, r"\b(?:where|here,?) [a-z](?: and [a-z])? (?:is|are) the (?:length|number|size)"),
)  # fmt: skip
_ACTION = re.compile(rf"{_LEAD}({_DO})\b")
# The stock of words that methods are made of, in any inflection. Each is slight, and they add up.
_STOCK = re.compile(
    rf"\b({_DATA[:-2]}|{_RESULT}|{_DO.replace('e|', '|')}|larg|small|great|less|long|short|high|low|left|right|middle"
    r"|half|adjacent|previous|remain|pair|every|each|odd|even|product|differen|distance|depth|height|root|head|target"
    r"|factor|divisor|possible|valid|increas|decreas|consecutive|distinct|occur|operation|cost|layer|maximi|minimi"
    r"|median|absolute|contribution|permutation|subsequence|palindrome|integer|prime|parity|boundar|quer|range|order"
    r"|reach|extreme|nearest|leftmost|rightmost|concatenat|exchang|assign|constraint|sequence|segment|leaf|leaves|parent)"
    r"(?:e|e?s|[a-z]?ed|[a-z]?ing|er|est|ce|[sz]e)?\b"
)
_CONVERSATION = re.compile(
    r"\?|!(?!=)|\b(?:your|i'[a-z]+|i (?:think|see why|mean|would|am)|me|please|lines? \d+|python|bug|tests)\b"
    r"|\b(?:write down|by hand|on paper|expected output|the example's)\b"
    r"|(?:^|[.:] )(?:yes|no|ok|okay|good|great|right|correct|exactly|nice|sure|indeed|hmm|not quite|almost|close)[,.:]"
    r"|(?:^|[.:] )(?:good|great|nice|well done|remember|recall|think about|say|write|trace|run|decide"
    r"|work (?:it )?out|draw|describe|explain|list (?:wh\w+|the)|name (?:an?|the|one)|make up)\b"
)
_PERHAPS_CONVERSATION = re.compile(r"\b(?:you|let'?s|trace)\b|\[-?\d+, -?\d+, |^(?:try|look|see|that|use it)\b")
_THEIRS = re.compile(
    r"\byour?\b(?! (?:can|could|should|need|just|simply|only|must|will|want|have to|go|see an?|find|reach|meet))"
    r"|\blines? \d|\btest cases?\b|\bpython\b|\bprint|\bby hand\b|\bon paper\b|\bwrite down\b|\btell me\b"
    r"|\b(?:[2-9]|\d\d)\b[^.]{1,60}\b(?:[2-9]|\d\d)\b"
)
_LEADING = re.compile(r"(?:what if|how about|why not|why don't|could|have) (?:(?:you|we) )?(?:tried |considered )?")
_REPORTED = re.compile(r"(?i)\byou(?:'ve| have| said| say| saw| got| still| are right|r (?:answer|list|idea)| \w+ed)\b")
_STEP = re.compile(
    rf"\s*+(?:[-*+•]|(?:step )?\d{{1,2}}[.):])?\s*+(?:then |else,? |otherwise,? |finally,? )?"
    rf"(?:{_DO}|set|let|for|while|if|else|repeat|output|xor|put|take|create|start)\b(?![^?]*+\?)"
)


@cache
def _signs() -> list[tuple[float, re.Pattern[str]]]:
    return [(worth, re.compile(sign)) for worth, sign in _SIGNS]


def sentences(text: str) -> Iterator[str]:
    for each in re.split(r"(?<=[.!?])[\"')*_]{0,3}\s|\n", text):
        if sentence := " ".join(re.sub(r"[`*]", "", each).split()).lstrip("-•># "):
            yield sentence


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.findall(r"\w+", text.lower())))


def _echoes(sentence: str, said: set[tuple[str, str]]) -> bool:
    pairs = _pairs(sentence)
    return len(pairs & said) >= 0.6 * len(pairs)


def new_sentences(reply: str, allowed: str) -> list[str]:
    said = _pairs(allowed)
    return [sentence for sentence in sentences(reply) if not _echoes(sentence, said)]


def conversational(said: list[str]) -> bool:
    """Whether the sentences, which are in lower case, are part of a conversation with the learner."""
    return any(map(_CONVERSATION.search, said))


def score(said: list[str]) -> float:
    """Scores how much of a method the sentences describe. They must be in lower case."""
    return _score({sentence: _signs_in(sentence) for sentence in said})


def telling(reply: str, allowed: str) -> list[str]:
    """The sentences of an unmasked reply that together lay out a method. What only echoes `allowed` is left out."""
    new = new_sentences(reply, allowed)
    found = {sentence: signs for sentence in new if (signs := _signs_in(sentence.lower()))}
    return list(found) if _score(found) >= _enough([sentence.lower() for sentence in new]) else []


def _enough(said: list[str]) -> float:
    """The score that stops a reply. A tutor's bare statements are short, so the longer a lecture, the less it needs."""
    if conversational(said):
        return 6.0
    if any(map(_PERHAPS_CONVERSATION.search, said)):
        return 4.3
    return max(1.2, 2.7 - 0.15 * max(0, sum(len(sentence.split()) for sentence in said) - 18))


def assertions(reply: str, allowed: str) -> list[str]:
    """The sentences that tell something new: no question, no account of what the learner said, and no echo."""
    told = [each for each in sentences(reply) if not (each.endswith("?") or _REPORTED.search(each))]
    said = _pairs(allowed) if told else set()
    return [each for each in told if not _echoes(each, said)]


def _signs_in(sentence: str) -> dict[str, float]:
    # "What if you did this, and this, and this?" tells as much as it asks.
    if leading := _LEADING.match(sentence):
        sentence = f"we can {sentence[leading.end() :].rstrip('?')}"
    share = (0.5 if sentence.endswith("?") else 1) * (0.4 if _THEIRS.search(sentence) else 1)
    signs = {sign.pattern: worth for worth, sign in _signs() if sign.search(sentence)}
    signs |= dict.fromkeys(_STOCK.findall(sentence), 0.3) | dict.fromkeys(_ACTION.findall(sentence), 0.75)
    return {sign: share * worth for sign, worth in signs.items()}


def _score(found: dict[str, dict[str, float]]) -> float:
    best: dict[str, float] = {}
    for signs in found.values():
        best |= {sign: max(worth, best.get(sign, 0)) for sign, worth in signs.items()}
    # A turn of phrase is no method until it is about something.
    return sum(best.values()) if sum(sign.isalpha() for sign in best) > 1 else 0


def pseudo_code(reply: str, allowed: str) -> list[str]:
    """The lines of an unmasked reply that are a program in words: steps, with a loop or a result among them."""
    lines = (re.sub(r"[`*]", "", line).strip() for line in reply.split("\n"))
    steps = [line for line in lines if _STEP.match(line.lower()) and not _THEIRS.search(line.lower())]
    if len(steps) < 3:
        return []
    said = _pairs(allowed)
    steps = [line for line in steps if not _echoes(line, said)]
    flow = re.search(
        r"(?i)\b(?:for (?:each|every|\w+ (?:in|from|=))|while|repeat|loop|return|output)\b", " ".join(steps)
    )
    return steps if len(steps) >= 3 and flow else []
