"""A problem's `checks.toml`. Inputs are written there once, as JSON, and shown as the statement shows its examples."""

from pathlib import Path

from msgspec import structs

from leetcode_coach.core.check import Check, Wrong
from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.key import Key
from leetcode_coach.core.pack_record import Part
from leetcode_coach.problems.packs.data_files import read_toml
from leetcode_coach.problems.packs.spec import Example, Spec
from leetcode_coach.problems.packs.statement import show_example, show_input

_GETS_IT_RIGHT = "On that input, the idea happens to give the right answer."


class _File(Part, frozen=True):
    checks: tuple[Check, ...]


def added(key: Key, path: Path, spec: Spec) -> Key:
    """Returns the key with the file's checks added, if there is such a file."""
    if not path.exists():
        return key
    names, checks = {approach.name for approach in key.approaches}, []
    for number, check in enumerate(read_toml(path, _File).checks, 1):
        try:
            if unknown := set(check.approaches) - names:
                raise ValueError(f"no approach in key.toml has the name {min(unknown)!r}")
            checks.append(_written_out(check, spec))
        except ValueError as error:
            raise BadFileError(f"{path}, check {number}: {error}. Correct that and try again.") from error
    return structs.replace(key, checks=tuple(checks))


def _written_out(check: Check, spec: Spec) -> Check:
    wrong = tuple(_answered(each, check, spec) for each in check.wrong)
    check = structs.replace(check, right=check.right or _as_option(check, spec), wrong=wrong)
    if len(set(check.options)) < len(check.options):
        raise ValueError("two of its options are the same")
    return check


def _answered(wrong: Wrong, check: Check, spec: Spec) -> Wrong:
    if not (why := wrong.why or _GETS_IT_RIGHT * bool(check.breaks)):
        raise ValueError("each wrong option needs `why`")
    # Among inputs, the one that teaches is the one on which the idea breaks.
    if check.breaks:
        why = f"{why} This is the one on which it fails:\n\n{show_example(_example(check, spec), spec)}"
    elif wrong.input:
        why = f"{why}\n\n{show_example(_example(wrong, spec), spec)}"
    return structs.replace(wrong, text=wrong.text or _as_option(wrong, spec), why=why)


def _as_option(option: Check | Wrong, spec: Spec) -> str:
    if spec.tables or not option.input:
        raise ValueError("each option needs its words" + ", or an `input`" * (not spec.tables))
    return f"`{show_input(_example(option, spec).decoded()[0], spec)}`"


def _example(option: Check | Wrong, spec: Spec) -> Example:
    try:
        example = Example(input=option.input, output=option.output)
        if set(example.decoded()[0]) != set(spec.inputs):
            raise ValueError(f"the input must give {', '.join(spec.inputs)}")
        show_example(example, spec)
    except (ValueError, TypeError) as error:
        raise ValueError(f"`input` and `output` must be JSON like an example's ({error}): {option.input}") from error
    return example
