"""The three ways in which a query gets no result."""

from sqlglot import exp

from leetcode_coach.judge.sandbox.worker.faults import Fault


def unsupported(feature: object) -> Fault:
    """For a query that the real server may well run, but this engine cannot."""
    return Fault("unsupported", f"The local SQL engine does not support {feature}. Your query may still be right.")


def refused(why: str, at: exp.Expr | None = None) -> Fault:
    """For a query at which the real server stops with an error too."""
    return Fault("runtime", why, _line_of(at))


def malformed(why: str, at: exp.Expr | None = None) -> Fault:
    return Fault("syntax", why, _line_of(at))


def only(node: exp.Expr, *parts: str) -> None:
    """Refuses a node that has any other parts, so that nothing is dropped in silence."""
    for name, part in node.args.items():
        if part and name not in parts:
            raise unsupported(f"{name.strip('_').replace('_', ' ').upper()} in {node.key.upper()}")


def _line_of(node: exp.Expr | None) -> int | None:
    return min(filter(None, (part.meta.get("line") for part in node.walk())), default=None) if node else None
