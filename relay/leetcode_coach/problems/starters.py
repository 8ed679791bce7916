"""Starter code, written from a problem's signature in the form that LeetCode uses."""

from collections.abc import Callable

from leetcode_coach.core import languages
from leetcode_coach.problems.spec import Signature, Spec

# For each language: the names of integer, string and boolean, then the forms of an array and a list.
_TYPES = {
    "python3": ("int", "str", "bool", "List[{}]", "List[{}]"),
    "javascript": ("number", "string", "boolean", "{}[]", "{}[]"),
    "java": ("int", "String", "boolean", "{}[]", "List<{}>"),
    "cpp": ("int", "string", "bool", "vector<{}>", "vector<{}>"),
}


def _type(name: str, lang: str) -> str:
    integer, string, boolean, array, sequence = _TYPES[lang]
    if name.endswith("[]"):
        return array.format(_type(name[:-2], lang))
    if name.startswith("list<"):
        return sequence.format(_type(name[5:-1], lang)).replace("List<int>", "List<Integer>")
    return {"integer": integer, "string": string, "boolean": boolean}.get(name, name)


def _python(sig: Signature) -> str:
    params = "".join(f", {name}: {_type(kind, 'python3')}" for name, kind in sig.params.items())
    return f"class Solution:\n    def {sig.name}(self{params}) -> {_type(sig.returns, 'python3')}:\n        \n"


def _javascript(sig: Signature) -> str:
    doc = "".join(f" * @param {{{_type(kind, 'javascript')}}} {name}\n" for name, kind in sig.params.items())
    doc += f" * @return {{{_type(sig.returns, 'javascript')}}}\n"
    return f"/**\n{doc} */\nvar {sig.name} = function({', '.join(sig.params)}) {{\n    \n}};\n"


def _java(sig: Signature) -> str:
    params = ", ".join(f"{_type(kind, 'java')} {name}" for name, kind in sig.params.items())
    head = f"public {_type(sig.returns, 'java')} {sig.name}({params})"
    return f"class Solution {{\n    {head} {{\n        \n    }}\n}}\n"


def _cpp(sig: Signature) -> str:
    params = ", ".join(f"{_type(kind, 'cpp')}{'&' * kind.endswith('[]')} {name}" for name, kind in sig.params.items())
    head = f"{_type(sig.returns, 'cpp')} {sig.name}({params})"
    return f"class Solution {{\npublic:\n    {head} {{\n        \n    }}\n}};\n"


_WRITERS: dict[str, Callable[[Signature], str]] = {
    "python3": _python,
    "javascript": _javascript,
    "java": _java,
    "cpp": _cpp,
}


def starters(spec: Spec) -> dict[str, str]:
    if spec.signature is None:
        return dict.fromkeys(languages.SQL, f"-- Result columns: {', '.join(spec.columns)}\n")
    return {lang: write(spec.signature) for lang, write in _WRITERS.items()}
