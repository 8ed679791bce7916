"""A scripted model behind each kind of backend."""

import pytest

from support.model_desk import FINE
from support.models import FakeClaude, FakeModel


@pytest.fixture
def model(monkeypatch):
    with FakeModel(FINE) as model:
        monkeypatch.setenv("LEETCODE_COACH_OPENAI_URL", f"{model.url}/v1")
        monkeypatch.setenv("LEETCODE_COACH_OPENAI_MODEL", "large")
        yield model


@pytest.fixture
def local(monkeypatch):
    with FakeModel("Which numbers could be there?") as model:
        monkeypatch.setenv("OLLAMA_HOST", model.url.removeprefix("http://"))
        yield model


@pytest.fixture
def claude(home, monkeypatch):
    claude = FakeClaude(home)
    monkeypatch.setenv("LEETCODE_CLAUDE_BIN", str(claude.program))
    return claude
