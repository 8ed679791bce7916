"""Starter code, written from a problem's signature in the form that LeetCode uses."""

import re
from collections.abc import Callable, Iterator

from leetcode_coach.core import languages
from leetcode_coach.problems.packs import node_comments
from leetcode_coach.problems.packs.spec import Method, Signature, Spec, item_type

_LANGUAGES = ("python3", "javascript", "java", "cpp")
_TYPES = {
    "integer": ("int", "number", "int", "int"),
    "long": ("int", "number", "long", "long long"),
    "double": ("float", "number", "double", "double"),
    "boolean": ("bool", "boolean", "boolean", "bool"),
    "string": ("str", "string", "String", "string"),
    "character": ("str", "character", "char", "char"),
    "void": ("None", "void", "void", "void"),
    "ListNode": ("Optional[ListNode]", "ListNode", "ListNode", "ListNode*"),
    "TreeNode": ("Optional[TreeNode]", "TreeNode", "TreeNode", "TreeNode*"),
    "Node": ("Optional['Node']", "_Node", "Node", "Node*"),
}
_ARRAY = ("List[{}]", "{}[]", "{}[]", "vector<{}>")
_LIST = ("List[{}]", "{}[]", "List<{}>", "vector<{}>")
_BOXED = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean", "char": "Character"}
_STANDS_FOR = {"TreeNodeRef": "TreeNode", "ListNodeIndex": "ListNode"}
_IN_PLACE = "Do not return anything, modify {} in-place instead."
_EMPTY_AT_END = re.compile(r'^( *)def .*:(?:\s*"""(?:(?!""")[\s\S])*""")?\Z', re.MULTILINE)


def _type(kind: str, lang: str) -> str:
    column = _LANGUAGES.index(lang)
    if inner := item_type(kind):
        item = _type(inner, lang)
        if kind.endswith("[]"):
            return _ARRAY[column].format(item)
        return _LIST[column].format(_BOXED.get(item, item) if lang == "java" else item)
    return _TYPES.get(_STANDS_FOR.get(kind, kind), _TYPES["Node"])[column]


def _methods(sig: Signature) -> Iterator[tuple[str, Method]]:
    """Yields the methods to write. A constructor comes first, under the class's name and with no return type."""
    if sig.methods:
        yield sig.name, Method(params=sig.params, returns="")
        yield from sig.methods.items()
    elif sig.codec:
        yield sig.codec[0], Method(params=sig.params, returns="string")
        yield sig.codec[1], Method(params={"data": "string"}, returns=sig.answer_type)
    else:
        # A graph's input is named for how it is written, but what is passed is its first node.
        passed = {"node" if kind == "GraphNode" else name: kind for name, kind in sig.params.items()}
        yield sig.name, Method(params={n: k for n, k in passed.items() if k != "CyclePosition"}, returns=sig.returns)


def _owner(sig: Signature) -> str:
    return sig.name if sig.methods or sig.codec else "Solution"


def _python(sig: Signature) -> str:
    parts = []
    for name, method in _methods(sig):
        params = "".join(f", {param}: {_type(kind, 'python3')}" for param, kind in method.params.items())
        head = (
            f"{name}(self{params}) -> {_type(method.returns, 'python3')}"
            if method.returns
            else f"__init__(self{params})"
        )
        void = sig.in_place and method.returns == "void"
        note = f'"""\n        {_IN_PLACE.format(sig.in_place)}\n        """\n        ' if void else ""
        parts.append(f"    def {head}:\n        {note}")
    # No newline at the end: the last line is the indented one, where typing begins.
    return f"class {_owner(sig)}:\n" + "\n\n".join(parts)


def _javascript(sig: Signature) -> str:
    parts = []
    for name, method in _methods(sig):
        doc = "".join(f" * @param {{{_type(kind, 'javascript')}}} {param}\n" for param, kind in method.params.items())
        if method.returns:
            note = f" {_IN_PLACE.format(sig.in_place)}" if sig.in_place and method.returns == "void" else ""
            doc += f" * @return {{{_type(method.returns, 'javascript')}}}{note}\n"
        target = f"{sig.name}.prototype.{name}" if sig.methods and method.returns else f"var {name}"
        comment = f"/**\n{doc} */\n" if doc else ""
        parts.append(f"{comment}{target} = function({', '.join(method.params)}) {{\n    \n}};\n")
    return "\n".join(parts)


def _braced(sig: Signature, lang: str, access: str) -> str:
    parts = []
    for name, method in _methods(sig):
        params = ", ".join(
            f"{_type(kind, lang)}{'&' if lang == 'cpp' and item_type(kind) else ''} {param}"
            for param, kind in method.params.items()
        )
        returns = f"{_type(method.returns, lang)} " if method.returns else ""
        parts.append(f"    {access}{returns}{name}({params}) {{\n        \n    }}\n")
    return "\n".join(parts)


_WRITERS: dict[str, Callable[[Signature], str]] = {
    "python3": _python,
    "javascript": _javascript,
    "java": lambda sig: f"class {_owner(sig)} {{\n{_braced(sig, 'java', 'public ')}}}\n",
    "cpp": lambda sig: f"class {_owner(sig)} {{\npublic:\n{_braced(sig, 'cpp', '')}}};\n",
}


def ready_to_type(python: str) -> str:
    """If a fetched Python starter ends with an empty method, adds an indented line for that method's body."""
    code = python.rstrip()
    empty = _EMPTY_AT_END.search(code)
    return f"{code}\n{empty[1]}    " if empty else python


def starters(spec: Spec) -> dict[str, str]:
    sig = spec.signature
    if sig is None:
        return dict.fromkeys(languages.SQL, f"-- Result columns: {', '.join(spec.columns)}\n")
    kinds = sorted({_STANDS_FOR.get(kind, kind) for kind in sig.types})
    return {lang: node_comments.definitions(kinds, lang) + write(sig) for lang, write in _WRITERS.items()}
