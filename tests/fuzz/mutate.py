"""Spoiling good text, bytes and JSON. Each function takes a `random.Random`, and leaves what it is given as it was."""

import copy
import json
import re

SURROGATE = "\ud83d"
_ODD = [
    *"\0\r\n\t\x0b\x1b\x7f\x85\xa0\u2028\u200b\u202e\ufeff\ufdfa\u0301İßǅ²½٣𝟗😀“”−…：",
    *"\\\"'`[](){}<>|+-*/^=,.:;#_~$%&@!? ",
    *("\r\n", "\n\n", "```", "\n```\n", "**", "...", "\\u0000", "\\ud800", "null", "NaN", "{}", "[]", "[[]]", '""'),
]
_NUMBERS = [
    *("0", "-1", "-0", "1.5", "1e3", "1e308", "1e999", "-1e999", "1e-999", "1e99999999999999999999"),
    *(str(2**31), str(2**47), str(2**53 + 1), str(2**63), str(2**64), str(-(2**63) - 1), "9" * 400, "9" * 5000),
]
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_RAW = re.compile(r'"<raw>([^"\\]*)</raw>"')
_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 5, 6, 1.0, 0.5, 2**31, 2**47, 2**63, 2**64, -(2**63), 10**15, 1e300),
    *("", " ", "0", "a", "\0", "null", "a" * 301, "é" * 255, [], [[]], [None], [0], [1, 1], [""], {}, {"": None}),
    {"a": {"b": 1}},
]


def pumped(rng, text, limit):
    """With one short piece repeated up to the limit, which is what makes a pattern backtrack."""
    tokens = _TOKEN.findall(text[: limit // 4]) or [" "]
    at = rng.randrange(len(tokens))
    own = "".join(tokens[at : at + rng.choice((1, 1, 2, 2, 3, 4, 6, 12, 30, 60))])
    odd = rng.choice(_ODD)
    unit = rng.choice((own, own, own, own + odd, odd, odd + rng.choice(_ODD), " ", "\n", rng.choice("a1A")))
    before = rng.choice(("", "".join(tokens[:at]), "".join(tokens[:at])))
    after = rng.choice(("", "x", odd, "".join(tokens[at:]), "".join(tokens[at:])))
    room = limit - size(before + after)
    if rng.random() < 0.25 and (words := list(re.finditer(r"\w+", unit))):  # all different, so that no set spares work
        end = rng.choice(words).end()
        return (
            before + "".join(f"{unit[:end]}{10_000 + n}{unit[end:]}" for n in range(room // (size(unit) + 5))) + after
        )
    return before + unit * (room // size(unit)) + after


def size(text):
    return len(text.encode(errors="surrogatepass"))


def text(rng, seed, limit, others=(), *, pumping=0.1):
    """At most `limit` bytes. `others` are seeds to borrow from."""
    for _ in range(rng.choice((0, 1, 1, 1, 2, 3, 6))):
        seed = _edited(rng, seed, others)
    if rng.random() < pumping:
        seed = pumped(rng, seed, limit)
    return seed.encode(errors="replace")[:limit].decode(errors="ignore")


def _edited(rng, seed, others):
    parts = seed.splitlines(keepends=True) if rng.random() < 0.3 else _TOKEN.findall(seed)
    at = rng.randint(0, len(parts))
    span = slice(at, at + rng.choice((1, 1, 1, 2, 5)))
    match rng.randrange(8):
        case 0:
            parts[span] = []
        case 1:
            parts[span] *= rng.choice((2, 3, 70, 1200))
        case 2:
            parts.insert(at, rng.choice(_ODD))
        case 3:
            parts[span] = [rng.choice(_ODD)]
        case 4 if numbers := list(re.finditer(r"\d+", seed)):
            found = rng.choice(numbers)
            return seed[: found.start()] + rng.choice([*_NUMBERS, "00", "٣", "²"]) + seed[found.end() :]
        case 5:
            del parts[at:]
        case 6 if others:
            lines = rng.choice(others).splitlines(keepends=True)
            parts[at:at] = lines[rng.randint(0, len(lines)) :][: rng.randint(1, 5)]
        case _:
            parts[span] = rng.sample(parts, min(len(parts), 1))
    return "".join(parts)[: 1 << 17]


def data(rng, seed):
    """Damage that knows nothing of the format, as a disk's or a network's."""
    spoilt = bytearray(seed)
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randint(0, len(spoilt))
        junk = rng.choice(
            (b"", b"", rng.randbytes(1), rng.randbytes(9), b"\0" * 64, b"\xff\xfe", b"\xed\xa0\x80", b"\r")
        )
        spoilt[at : at + rng.choice((0, 1, 1, 8, len(spoilt)))] = junk
    return bytes(spoilt)


def value(rng, seed, limit=8192, others=()):
    """A JSON value with a few of its parts changed, for `as_json`. `others` are values to borrow parts from."""
    holder = [copy.deepcopy(seed)]
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        places = _places(holder)
        name = rng.choice(list(dict.fromkeys(key for _, key in places)))  # a rare field is picked as often as any
        parent, key = rng.choice([place for place in places if place[1] == name])
        old, roll = parent[key], rng.random()
        if roll < 0.1 and parent is not holder:
            del parent[key]
        elif roll < 0.15 and isinstance(parent, dict):
            parent[text(rng, key, 400)] = parent.pop(key)
        elif roll < 0.2 and isinstance(old, list):
            parent[key] = copy.deepcopy(old) * rng.choice((2, 31, 60))
        elif roll < 0.35:
            lender, place = rng.choice(_places([rng.choice([seed, *others])]))
            parent[key] = copy.deepcopy(lender[place])
        elif roll < 0.7 and isinstance(old, str) and not old.startswith("<raw>"):
            parent[key] = text(rng, old, limit, pumping=0.05)
        elif roll < 0.7 and type(old) is int:
            parent[key] = rng.choice((old + 1, old - 1, -old, 10**15, 2**63 - 1, raw(rng.choice(_NUMBERS[:-1]))))
        else:
            parent[key] = odd_value(rng)
    return holder[0]


def odd_value(rng):
    if rng.random() < 0.75:
        return copy.deepcopy(rng.choice(_VALUES))
    depth = rng.choice((30, 45, 200, 480, rng.randint(960, 1000), 5000))
    return rng.choice((f"a{SURROGATE}", raw(rng.choice(_NUMBERS)), raw("[" * depth + "]" * depth)))


def raw(source):
    """Stands for JSON that Python's own types or encoder cannot hold."""
    return f"<raw>{source}</raw>"


def as_json(made):
    return _RAW.sub(r"\1", json.dumps(made)).encode()


def _places(holder):
    found, left = [], [holder]
    while left:
        parent = left.pop()
        for key in parent if isinstance(parent, dict) else range(len(parent)):
            found.append((parent, key))
            if isinstance(parent[key], dict | list):
                left.append(parent[key])
    return found


def chunks(rng, whole):
    """The same bytes, cut at random."""
    cuts = sorted(rng.randint(0, len(whole)) for _ in range(rng.choice((1, 3, 20))))
    return [piece for start, end in zip([0, *cuts], [*cuts, len(whole)], strict=True) if (piece := whole[start:end])]
