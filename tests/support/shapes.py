"""Questions in the site's markup, with statements of our own, and solutions to a problem of every shape."""

import html
import json
import re
import tomllib
from pathlib import Path

from leetcode_coach.problems.questions.question import Question, Snippet

_FILES = sorted((Path(__file__).parents[1] / "data" / "shapes").glob("*.toml"))
SOLVED = {slug: entry for file in _FILES for slug, entry in tomllib.loads(file.read_text("utf-8")).items()}

_LAYOUTS = {
    "pre": ("<pre>\n{}</pre>\n", "<strong>{}:</strong> {}\n"),
    "block": (
        '<div class="example-block">\n{}</div>\n',
        '<p><strong>{}:</strong>&nbsp;<span class="example-io">{}</span></p>\n',
    ),
}


def _call(text):
    name, params, returns = re.fullmatch(r"(\w+)\((.*)\):?(.*)", text).groups()
    pairs = [each.split(":") for each in params.split(", ") if each]
    return {"name": name, "params": [{"name": n, "type": t} for n, t in pairs], "return": {"type": returns}}


def question(meta=None, examples=(), prose="", *, slug="ours", layout="pre", starter=None, output=None, **fields):
    """`meta` is "name(param:type, ...):type" or, for a design, its constructor and methods parted by "; "."""
    data = None
    if meta:
        first, *methods = map(_call, meta.split("; "))
        data = {"classname": first["name"], "constructor": first, "methods": methods} if methods else first
        data |= {"manual": bool(starter)} | ({"output": output} if output else {})
    box, line = _LAYOUTS[layout]
    content = f"<p>{prose}</p>\n"
    for number, example in enumerate(examples, 1):
        parts = map(line.format, ("Input", "Output", "Explanation"), map(html.escape, example))
        content += f'<p><strong class="example">Example {number}:</strong></p>\n{box.format("".join(parts))}'
    snippets = (Snippet("Python3", "python3", starter),) if starter else None
    fields = {"code_snippets": snippets, "meta_data": data and json.dumps(data)} | fields
    return Question(slug, content=content + "<p><strong>Constraints:</strong></p>", **fields)


def solved_question(slug, layout="pre"):
    entry = {name: value for name, value in SOLVED[slug].items() if name not in ("python3", "javascript", "wrong")}
    return question(slug=slug, layout=layout, **entry)
