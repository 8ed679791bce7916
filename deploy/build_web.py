"""Build the web app when Node.js is at hand and the sources have changed. Without Node.js, do nothing.

The launchers run this, naming any other npm folders to install, and hatchling loads it as the wheel's build hook.
"""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "clients" / "web"
BUNDLE = ROOT / "clients" / "leetcode_coach_clients" / "web_dist"


def has_node() -> bool:
    """Vite needs 20.19."""
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    version = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout
    return [int(part) for part in re.findall(r"\d+", version)] >= [20, 19]


def digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in sorted(files) if file.is_file())).hexdigest()


def npm_unless_done(folder: Path, arguments: str, inputs: Iterable[Path], output: Path | None = None) -> None:
    """The stamp covers the output too, which is kept apart from it and may have been replaced by another version."""
    stamp, wanted = folder / "node_modules" / f".done-{arguments.split()[0]}", digest(inputs)

    def state() -> str:
        return wanted + (digest(output.rglob("*")) if output else "")

    if stamp.exists() and stamp.read_text() == state():
        return
    print(f"npm {arguments}, in {folder.relative_to(ROOT)}", file=sys.stderr, flush=True)
    done = subprocess.run(
        ["npm", *arguments.split()], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if done.returncode:
        raise ChildProcessError(f"{done.stdout[-2000:]}\nnpm failed. It needs the network the first time.")
    stamp.write_text(state())


def install(folder: Path) -> None:
    npm_unless_done(folder, "ci --ignore-scripts --no-audit --no-fund", [folder / "package-lock.json"])


def build() -> None:
    install(WEB)
    sources = [file for top in WEB.iterdir() if top.name != "node_modules" for file in (top, *top.rglob("*"))]
    npm_unless_done(WEB, "run build", sources, BUNDLE)


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the launcher builds it when it is first wanted
            return
        for name in ("deploy/firebase.json", "deploy/database.rules.json", "systemd/leetcode-coach-relay.service"):
            build_data["force_include"][str(ROOT / name)] = f"leetcode_coach/config/{Path(name).name}"
        try:
            if not has_node():
                raise ChildProcessError("Node.js 20.19 or newer is not installed.")
            build()
        except ChildProcessError as error:
            self.app.display_warning(f"{error} The wheel gets no new web app; the terminal works without it.")


if __name__ == "__main__" and has_node():
    try:
        build()
        for other in sys.argv[1:]:
            install(ROOT / other)
    except ChildProcessError as error:
        sys.exit(str(error))
