"""Generated solutions, which look an input up among a task's examples and give its answer through real nodes.

They share no code with the harness: each language has its own few lines for lists and trees.
"""

import json

_PYTHON = """
def flat(v):
    if isinstance(v, ListNode):
        return [v.val] + (flat(v.next) or [])
    if isinstance(v, TreeNode):
        row = [v]
        for node in row:
            row += [node.left, node.right] if node else []
        while row[-1] is None:
            row.pop()
        return [node and node.val for node in row]
    return [flat(x) for x in v] if isinstance(v, list) else [] if v is None else v

def make(v, kind):
    if kind == 'ListNode':
        return ListNode(v[0], make(v[1:], kind)) if v else None
    if kind == 'TreeNode':
        nodes = [None if x is None else TreeNode(x) for x in v]
        rest = deque(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = [rest.popleft() if rest else None for _ in 'lr']
        return nodes[0] if v else None
    return [make(x, re.search(r'\\w+Node', kind)[0]) for x in v] if 'Node' in kind else v

def give(args, kind, place):
    answer = next(out for given, out in TABLE if flat(given) == flat(flat(list(args))))
    made = make(answer, kind)
    if place < 0:
        return made
    if isinstance(made, list):
        args[place][:] = made
        return len(made)
    if made:
        vars(args[place]).update(vars(made))
"""
_JAVASCRIPT = """
function flat(v) {
  if (v instanceof ListNode) return [v.val, ...flat(v.next)];
  if (v instanceof TreeNode) {
    const row = [v];
    for (const node of row) if (node) row.push(node.left, node.right);
    while (row.at(-1) === null) row.pop();
    return row.map((node) => node && node.val);
  }
  return Array.isArray(v) ? v.map(flat) : v ?? [];
}
function make(v, kind) {
  if (kind === 'ListNode') return v.reduceRight((next, x) => new ListNode(x, next), null);
  if (kind === 'TreeNode') {
    const nodes = v.map((x) => (x === null ? null : new TreeNode(x))), rest = nodes.slice(1);
    for (const node of nodes) if (node) [node.left, node.right] = [rest.shift() ?? null, rest.shift() ?? null];
    return nodes[0] ?? null;
  }
  return kind.includes('Node') ? v.map((x) => make(x, kind.match(/\\w+Node/)[0])) : v;
}
function give(args, kind, place) {
  const key = (v) => JSON.stringify(flat(flat(v)));
  const made = make(TABLE.find(([given]) => key(given) === key(args))[1], kind);
  if (place < 0) return made;
  if (made) Object.assign(args[place], made);
  return made?.length;
}
"""


def spoilt(value):
    """Another value of the same form."""
    if isinstance(value, list):
        last = max((n for n, item in enumerate(value) if item is not None), default=None)
        return value if last is None else [*value[:last], spoilt(value[last]), *value[last + 1 :]]
    if isinstance(value, bool):
        return not value
    return value + "x" if isinstance(value, str) else value + 1 if isinstance(value, int | float) else value


def echo(task, lang, change=lambda value: value):
    """None for a shape that takes more than lists and trees."""
    shape, cases = task.shape, task.examples
    signature = shape.signature
    special = {kind for kind in signature.types if kind[:1].isupper()} - {"ListNode", "TreeNode"}
    if special or shape.driver not in ("function", "design") or not all(case.known for case in cases):
        return None
    if signature.methods:
        return _design(signature, [change(case.expected) for case in cases], lang)
    table = json.dumps([[[_trimmed(value) for value in case.given.values()], change(case.expected)] for case in cases])
    place = list(signature.params).index(signature.in_place) if signature.in_place else -1
    tail, names = (
        f"{json.dumps(signature.answer_type)}, {place})",
        ", ".join(f"a{n}" for n in range(len(signature.params))),
    )
    if lang == "javascript":
        return f"const TABLE = {table};{_JAVASCRIPT}var {signature.name} = ({names}) => give([{names}], {tail};"
    returns = " -> None" * (signature.returns == "void")
    method = f"    def {signature.name}(self, {names}){returns}:\n        return give([{names}], {tail}"
    return f"TABLE = json.loads({table!r})\n{_PYTHON}\nclass Solution:\n{method}"


def _trimmed(value):
    return _trimmed(value[:-1]) if isinstance(value, list) and value[-1:] == [None] else value


def _design(signature, outputs, lang):
    """It relies on state that outlives a case, as on the site."""
    table, name = json.dumps([answer for output in outputs for answer in output[1:]]), signature.name
    kinds = {method: json.dumps(each.returns) for method, each in signature.methods.items()}
    if lang == "javascript":
        methods = "\n".join(f"{method}() {{ return make(TABLE.shift(), {kind}); }}" for method, kind in kinds.items())
        return f"const TABLE = {table};{_JAVASCRIPT}class {name} {{\n{methods}\n}}"
    methods = "".join(f"    def {m}(self, *_): return make(TABLE.pop(0), {kind})\n" for m, kind in kinds.items())
    return f"TABLE = json.loads({table!r})\n{_PYTHON}\nclass {name}:\n    def __init__(self, *_): pass\n{methods}"
