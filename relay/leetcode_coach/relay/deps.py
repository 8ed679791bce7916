"""All that the coach takes from outside."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from leetcode_coach.config import settings as settings_file
from leetcode_coach.core.key import Key
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.run import Run
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.packs.catalog import Catalog


@dataclass(frozen=True, kw_only=True)
class Deps:
    """A field left at None takes what the settings say."""

    settings: settings_file.Settings = field(default_factory=settings_file.load)
    box: Toolbox = field(default_factory=toolbox_file.load_safe)
    catalog: Catalog = field(default_factory=Catalog)
    judge: Judge = field(default_factory=lambda: Judge(NativeSandbox()))
    state_dir: Path | None = None
    """The relay's folder."""
    clock_ms: Callable[[], int] = lambda: time.time_ns() // 1_000_000
    ask: Callable[[str], str | None] | None = None
    """A model, tried before any other: from a whole prompt to the reply, or None."""
    local_chat: Callable[[list[dict[str, str]]], str | None] | None = None
    """In place of Ollama: from messages with `role` and `content` to the reply."""
    fetch: Callable[[str], dict[str, Any] | None] | None = None
    """In place of the site: from a slug to its `question` object."""
    probe: Callable[[], Iterable[tuple[str, int]] | None] | None = None
    """In place of the site: recent Accepteds, as slug and Unix milliseconds. None or an error means unknown."""
    run_code: Callable[[Problem, str, str], Run] | None = None
    """In place of the judge: from the problem, the code and its language."""
    answers: Callable[[str], Key | None] | None = None
    """The key for a slug outside the pack."""
    cards_dry_run: bool | None = None

    @property
    def has_model(self) -> bool:
        return bool(self.settings.models or self.ask or self.local_chat)

    @property
    def relay_dir(self) -> Path:
        return Path(self.state_dir or self.settings.relay_dir)
