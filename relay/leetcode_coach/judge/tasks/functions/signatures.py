"""Signatures, from what declares them: the site's metaData, a starter, or the learner's own code."""

import re
from typing import Any

from leetcode_coach.core.value_bounds import json_at
from leetcode_coach.problems.packs.spec import Method, Signature

_DEF = re.compile(r"^[ \t]*def (\w+)\(([^)]{0,1000}+)\)(?:\s*+->([^:\n]*))?", re.MULTILINE)
_FUNCTION = re.compile(
    r"^(?:(?:var|let|const) (\w+) ?= ?(?:function ?)?|function (\w+) ?)\(([^)]{0,1000}+)\)", re.MULTILINE
)
_NOT_CODE = re.compile(r'""".*?"""|#[^\n]*', re.DOTALL)
_NAMES = {"int": "integer", "str": "string", "bool": "boolean", "float": "double", "None": "void", "String": "string"}
_LONGEST_TYPE = 200
_NODES = ("ListNode", "TreeNode", "NestedInteger", "Employee", "Iterator")
# The first field that a starter's `Node` has tells which it is.
_NODE_BY_FIELD = (
    ("isLeaf", "QuadNode"),
    ("neighbors", "GraphNode"),
    ("children", "NaryNode"),
    ("random", "RandomListNode"),
    ("child", "MultilevelNode"),
    ("left", "NextTreeNode"),
    ("next", "ListNode"),
)


def read_meta(text: str | None) -> dict[str, Any]:
    try:
        meta, _ = json_at((text or "{}").strip())
    except ValueError:
        return {}
    return meta if isinstance(meta, dict) else {}


def _meta_type(entry: dict[str, Any] | None) -> str:
    kind = str((entry or {}).get("type", "")).strip()
    return re.sub(r"\b(int|String|bool|float)\b", lambda found: _NAMES[found[0]], kind)


def _meta_params(entry: dict[str, Any] | None) -> dict[str, str]:
    params: dict[str, str] = {}
    for number, param in enumerate((entry or {}).get("params") or (), 1):
        name = str(param.get("name", "")).strip()
        params[name if name and name not in params else f"arg{number}"] = _meta_type(param)
    return params


def from_meta(meta: dict[str, Any]) -> Signature | None:
    try:
        if "classname" in meta:
            methods = {
                method["name"].strip(): Method(params=_meta_params(method), returns=_meta_type(method.get("return")))
                for method in meta["methods"]
            }
            params = _meta_params(meta.get("constructor"))
            for_c = {f"{name}{side}Size" for name in params for side in ("", "Row", "Col")}  # no example passes these
            params = {name: kind for name, kind in params.items() if name not in for_c}
            return Signature(name=meta["classname"].strip(), params=params, methods=methods)
        params, returns, output = _meta_params(meta), _meta_type(meta.get("return")), meta.get("output") or {}
        in_place = ""
        if "paramindex" in output or (returns == "void" and params):
            in_place = list(params)[int(output.get("paramindex", 0))]
            returns = "integer" if output.get("size") == "ret" else "void"
        return Signature(name=meta["name"].strip(), params=params, returns=returns, in_place=in_place)
    except (LookupError, TypeError, AttributeError, ValueError):
        return None


def node_kind(code: str) -> str:
    return next((kind for field, kind in _NODE_BY_FIELD if re.search(rf"\.{field}\b", code)), "")


def _annotated_type(text: str, node: str) -> str:
    if len(text) > _LONGEST_TYPE:
        return ""
    text = re.sub(r"""["'\s]|\|\s*(None|null)\b|\bNone\s*\|""", "", text)
    if found := re.fullmatch(r"(Optional|List|list)\[(.*)\]|()(.*)\[\]", text):
        inner = _annotated_type(found[2] or found[4] or "", node)
        return inner if found[1] == "Optional" else inner and f"{inner}[]"
    return node if text in ("Node", "_Node") else text if text in _NODES else _NAMES.get(text, "")


def from_python(code: str) -> list[Signature]:
    """Each function and method that is not commented out."""
    node, signatures = node_kind(code), []
    for name, params, returns in _DEF.findall(_NOT_CODE.sub("", code)):
        pairs = (each.partition(":") for each in re.split(r",(?![^\[]*\])", params) if each.strip())
        typed = {name.strip(): _annotated_type(kind, node) for name, _, kind in pairs if name.strip() != "self"}
        signatures.append(Signature(name=name, params=typed, returns=_annotated_type(returns, node)))
    return signatures


def from_javascript(code: str) -> list[Signature]:
    """Each function at the margin, with the types of the comment above it."""
    node, signatures, start = node_kind(code), [], 0
    for found in _FUNCTION.finditer(code):
        comment, start = code[start : found.start()], found.end()
        types = {name: kind for kind, name in re.findall(r"@param \{(.{0,200}?)\} (\w+)", comment)}
        params = {name: _annotated_type(types.get(name, ""), node) for name in re.findall(r"[\w.]+", found[3])}
        returns = "".join(re.findall(r"@returns? \{(.{0,200}?)\}", comment)[-1:])
        returns = "void" if returns == "void" else _annotated_type(returns, node)
        signatures.append(Signature(name=found[1] or found[2], params=params, returns=returns))
    return signatures
