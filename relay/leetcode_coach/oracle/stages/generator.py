"""Obtains a model's generator of random inputs. Each input is checked against the bounds before it is used."""

from leetcode_coach.judge.task import input_text
from leetcode_coach.oracle.code_runner import CodeRunner, Tool
from leetcode_coach.oracle.model_calls import Model, inputs, prompt_text
from leetcode_coach.oracle.stages.bounds import Bounds
from leetcode_coach.problems.packs.spec import Input

_REPAIRS = 1
_SIZES = (1, 2, 3, 4, 5, 6, 8, 12)
_PER_SIZE = 4
_FEWEST = 6
_LARGE = (20_000, 1000, 100)


class Generator(Tool):
    def __init__(self, runner: CodeRunner, code: str, bounds: Bounds) -> None:
        super().__init__(runner.sandbox, "generate", code)
        self._public = runner.public
        self._bounds = bounds
        self.crash = ""

    def made(self, size: int, seed: int) -> Input | None:
        reply, names = self.of(seed=seed, size=size), self._public.names
        self.crash = self.crash or reply.detail
        value = reply.value if isinstance(reply.value, dict) or names[1:] else {names[0]: reply.value}
        if not isinstance(value, dict) or set(value) != set(names):
            return None
        if isinstance(text := value.get("stdin"), str) and self._public.is_program:
            value = self._public.task.read_input(text)
        given = {name: value[name] for name in names}
        return given if self._bounds.contain(given) else None

    def small(self) -> list[Input]:
        """Smallest first, with no repeats."""
        made = (self.made(size, size * _PER_SIZE + n) for size in _SIZES for n in range(_PER_SIZE))
        return list({input_text(given): given for given in made if given}.values())

    def large(self) -> Input | None:
        """The largest that the bounds allow, of a few sizes."""
        return next(filter(None, (self.made(size, 0) for size in _LARGE)), None)


def obtain(model: Model, runner: CodeRunner, bounds_test: str) -> str:
    def fault_of(code: str) -> str:
        with Bounds(runner, bounds_test) as bounds, Generator(runner, code, bounds) as generator:
            count = len(generator.small())
        return "" if count >= _FEWEST else f"It made only {count} different inputs within the bounds. {generator.crash}"

    system = prompt_text("generator", inputs=inputs(runner.public))
    return model.ask_for_tested_code("generator", system, r"\bdef generate\b", fault_of, _REPAIRS)
