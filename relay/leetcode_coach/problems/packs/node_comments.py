"""The comment at the top of a starter that shows a node class, which the judge provides."""

from collections.abc import Callable, Iterable

# For each type: what it is, its class, and its links. A link in the plural holds a list.
_NODES = {
    "ListNode": ("singly-linked list", "ListNode", ("next",)),
    "TreeNode": ("a binary tree node", "TreeNode", ("left", "right")),
    "NextTreeNode": ("a Node", "Node", ("left", "right", "next")),
    "RandomListNode": ("a Node", "Node", ("next", "random")),
    "GraphNode": ("a Node", "Node", ("neighbors",)),
    "NaryNode": ("a Node", "Node", ("children",)),
}
_PLURAL = ("neighbors", "children")
Links = tuple[str, ...]


def _python(name: str, links: Links) -> list[str]:
    values = {link: f"{link} if {link} is not None else []" if link in _PLURAL else link for link in links}
    return [
        f"class {name}:",
        f"    def __init__(self, val=0, {', '.join(f'{link}=None' for link in links)}):",
        *(f"        self.{field} = {value}" for field, value in {"val": "val", **values}.items()),
    ]


def _javascript(name: str, links: Links) -> list[str]:
    empty = {"val": "0"} | {link: "[]" if link in _PLURAL else "null" for link in links}
    return [
        f"function {'_Node' if name == 'Node' else name}({', '.join(empty)}) {{",
        *(f"    this.{field} = ({field}===undefined ? {value} : {field})" for field, value in empty.items()),
        "}",
    ]


def _java(name: str, links: Links) -> list[str]:
    fields = {"val": "int"} | {link: f"List<{name}>" if link in _PLURAL else name for link in links}
    params = ", ".join(f"{kind} {field}" for field, kind in fields.items())
    return [
        f"public class {name} {{",
        *(f"    {kind} {field};" for field, kind in fields.items()),
        f"    {name}(int val) {{ this.val = val; }}",
        f"    {name}({params}) {{ {' '.join(f'this.{field} = {field};' for field in fields)} }}",
        "}",
    ]


def _cpp(name: str, links: Links) -> list[str]:
    fields = {"val": "int "} | {link: f"vector<{name}*> " if link in _PLURAL else f"{name} *" for link in links}
    params = ", ".join(kind + field for field, kind in fields.items())
    return [
        f"struct {name} {{",
        *(f"    {kind}{field};" for field, kind in fields.items()),
        f"    {name}(int val) : val(val), {', '.join(f'{link}()' for link in links)} {{}}",
        f"    {name}({params}) : {', '.join(f'{field}({field})' for field in fields)} {{}}",
        "};",
    ]


_WRITERS: dict[str, Callable[[str, Links], list[str]]] = {
    "python3": _python,
    "javascript": _javascript,
    "java": _java,
    "cpp": _cpp,
}


def definitions(kinds: Iterable[str], lang: str) -> str:
    text = ""
    for what, name, links in (_NODES[kind] for kind in kinds if kind in _NODES):
        lines = [f"Definition for {what}.", *_WRITERS[lang](name, links)]
        if lang == "python3":
            text += "".join(f"# {line}\n" for line in lines)
        else:
            text += "".join(["/**\n", *(f" * {line}\n" for line in lines), " */\n"])
    return text
