"""The real Claude Code, from the npm package pinned here, talking to a scripted API.

It only ever runs in a network namespace that has loopback alone, with a scratch home and an environment made from
nothing, so it can reach no service and find no login. The coach's commands and their relay run there too.
"""

import contextlib
import json
import socket
import subprocess
import sys
from pathlib import Path

from support.claude.api import Api

_HERE = Path(__file__).parent
_UNSHARE = ["unshare", "--user", "--map-root-user", "--net"]


def _program():
    return next(iter(sorted(_HERE.glob("node_modules/@anthropic-ai/claude-code-linux-*/claude"))), None)


def why_no_claude():
    if not _program():
        return "needs Linux, and Claude Code from `npm ci --prefix tests/support/claude` (330 MB)"
    refused = subprocess.run([*_UNSHARE, "true"], capture_output=True, text=True).stderr
    return f"needs a network namespace ({refused.strip()})" if refused else None


class ClaudeCode:
    """A context manager. `api` is the script and the record of requests; `env` may be changed between commands."""

    def __init__(self, folder):
        self.home, self.project = folder / "home", folder / "project"
        (self.home / ".claude").mkdir(parents=True)
        self.project.mkdir()
        self.env = {
            "HOME": str(self.home),
            "TMPDIR": str(folder),
            "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
            "SHELL": "/bin/bash",
            "LANG": "C.UTF-8",
            "ANTHROPIC_API_KEY": "not-a-key",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_MAX_RETRIES": "0",
            "LEETCODE_CLAUDE_BIN": str(_program()),
            "LEETCODE_COACH_RELAY_PORT": "0",
            "LEETCODE_COACH_DESKTOP_REMINDERS": "false",
        }

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            ours, theirs = socket.socketpair()
            with theirs:
                command = [*_UNSHARE, sys.executable, "-I", _HERE / "namespace.py"]
                self._holder = stack.enter_context(subprocess.Popen(command, stdin=theirs, env=self.env))
            _, listeners, _, _ = socket.recv_fds(stack.enter_context(ours), 1, 1)
            assert listeners, "The network namespace could not be set up."
            self.api = stack.enter_context(Api(socket.socket(fileno=listeners[0])))
            for name in ("ANTHROPIC_BASE_URL", "LEETCODE_COACH_LEETCODE_URL", "LEETCODE_COACH_ANKI_URL"):
                self.env[name] = self.api.url
            stack.callback(self.run, "leetcode", "relay", "--stop")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def settings(self, **values):
        """Adds to the user's settings.json."""
        path = self.home / ".claude" / "settings.json"
        path.write_text(json.dumps((json.loads(path.read_text()) if path.exists() else {}) | values))

    def run(self, *command, stdin=""):
        enter = ["nsenter", f"--target={self._holder.pid}", "--user", "--net", "--preserve-credentials"]
        done = subprocess.run(
            [*enter, *command], input=stdin, cwd=self.project, env=self.env, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def ask(self, prompt, *flags):
        """As a user would ask the agent. Gives its last reply."""
        return json.loads(self.run(_program(), "-p", "--output-format", "json", *flags, stdin=prompt))["result"]
