"""Prints the protocol's types, its limits and the table of languages as TypeScript, for the web app.

    python -m leetcode_coach.protocol.typescript > clients/web/src/protocol/generated.ts

It reads `msgspec.inspect` and not a JSON Schema, because a schema cannot say that a field with a default is optional
in a request but always present in a view.
"""

import json
from collections.abc import Mapping

import msgspec
from msgspec import inspect

from leetcode_coach.core import limits
from leetcode_coach.core.check import LETTERS
from leetcode_coach.core.commands import NAME_LIMIT
from leetcode_coach.core.languages import LANGUAGES
from leetcode_coach.protocol import feed, requests, results, views

_HEADER = """// Generated from the relay's types, where each field is explained. Do not edit it. To bring it up to date:
//   python -m leetcode_coach.protocol.typescript > clients/web/src/protocol/generated.ts"""
_SCALARS = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


class _Writer:
    """Turns types into TypeScript, and collects an interface for each class that it meets."""

    def __init__(self, *, for_requests: bool) -> None:
        self._for_requests = for_requests
        self.interfaces: dict[type, str] = {}

    def table(self, name: str, types: Mapping[str, type]) -> str:
        return _interface(name, [f"{key}: {self.type(inspect.type_info(each))}" for key, each in types.items()])

    def type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata(extra={"built_from": described}):
                return self.type(inspect.type_info(described))
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.UnionType(types=types):
                return " | ".join(map(self.type, types))
            case inspect.CollectionType(item_type=item):
                return f"Array<{self.type(item)}>"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self.type, items))}]"
            case inspect.DictType(key_type=key, value_type=value):
                return f"Record<{self.type(key)}, {self.type(value)}>"
            case inspect.StructType(cls=cls, fields=fields) | inspect.TypedDictType(cls=cls, fields=fields):
                if cls not in self.interfaces:
                    self.interfaces[cls] = _interface(cls.__name__, [*map(self._field, fields)])
                return cls.__name__
        return _SCALARS[type(info)]

    def _field(self, field: inspect.Field) -> str:
        text = self.type(field.type)
        if field.required or not (self._for_requests or field.default is msgspec.NODEFAULT):
            return f"{field.encode_name}: {text}"
        # A client leaves out a field of a request rather than send null.
        return f"{field.encode_name}?: {text.removesuffix(' | null') if self._for_requests else text}"


def _interface(name: str, fields: list[str]) -> str:
    return "\n".join((f"export interface {name} {{", *(f"  {field};" for field in fields), "}"))


def _constants() -> list[str]:
    rows = "".join(
        f"  {name}: {json.dumps({'label': each.label, 'comment': each.comment, 'kind': each.kind})},\n"
        for name, each in LANGUAGES.items()
    )
    values = {
        "LIMITS": {"name": NAME_LIMIT, "text": limits.TEXT_LIMIT, "code": limits.CODE_LIMIT},
        "LETTERS": list(LETTERS),
        "STARTED_BY": requests.STARTED_BY,
    }
    return [
        *(f"export const {name} = {json.dumps(value)};" for name, value in values.items()),
        _interface("Language", ["label: string", "comment: string", "kind: string | null"]),
        f"export const LANGUAGES: Record<string, Language> = {{\n{rows}}};",
    ]


def source() -> str:
    sent, received = _Writer(for_requests=True), _Writer(for_requests=False)
    tables = [sent.table("Bodies", requests.COMMANDS), received.table("Events", feed.EVENTS)]
    for each in (results.Success, results.Failure, *views.VIEWS):
        received.type(inspect.type_info(each))
    classes = [*sent.interfaces, *received.interfaces]
    if len({each.__name__ for each in classes}) < len(classes):
        raise TypeError("Two of the protocol's types have one name, and TypeScript would merge them. Rename one.")
    return "\n\n".join((_HEADER, *_constants(), *tables, *sent.interfaces.values(), *received.interfaces.values()))


if __name__ == "__main__":
    print(source())
