"""What the whole pack costs against its first 30 problems. Linux only.

.venv/bin/python tests/bench/pack.py            start-up, memory, and the size of what the phone downloads
.venv/bin/python tests/bench/pack.py mutants    the share of mutants caught, and the time that the checks take
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import tomlkit

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.problems.packs.catalog import BUILT_IN
from support.daemon import CLI, RelayProcess
from support.pack import CATALOG

FIRST = ("bit-cancellation", "two-pointers", "sliding-window", "prefix-sum-hash", "monotonic-stack", "intervals")
FIRST += ("sql-basics",)
RUNS = 5
SERVE = """
import sys, threading
from pathlib import Path
from leetcode_coach.problems.catalog import Catalog
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
Relay(Deps(catalog=Catalog(Path(sys.argv[1])))).start()
threading.Event().wait()
"""


def small_pack(root):
    root.mkdir()
    clusters = tomlkit.parse((BUILT_IN / "clusters.toml").read_text())
    (root / "clusters.toml").write_text(tomlkit.dumps({name: clusters[name] for name in FIRST}))
    for slug in CATALOG.problems:
        (root / slug).symlink_to(BUILT_IN / slug)
    return root


def measure(root, home):
    with RelayProcess(home / "relay", [sys.executable, "-P", "-c", SERVE, str(root)]) as relay:
        proc = Path(f"/proc/{relay.process.pid}")

        def megabytes():
            return int(re.search(r"VmRSS:\s*(\d+)", (proc / "status").read_text())[1]) / 1024

        # Processor time, which other work on the machine disturbs less than it does the clock.
        ticks = sum(map(int, (proc / "stat").read_text().rpartition(")")[2].split()[11:13]))
        figures = {"start-up, CPU s": ticks / os.sysconf("SC_CLK_TCK"), "idle, MB": megabytes()}
        pack, *_ = (relay.get(f"/coach/{route}") for route in ("pack", "problems", "progress"))
        size = len(json.dumps(pack, separators=(",", ":")))
        return figures | {"idle after serving the app, MB": megabytes(), "the app's copy of the pack, KB": size / 1000}


def sizes(home):
    roots = (small_pack(home / "small"), BUILT_IN)
    runs = [[measure(root, home) for root in roots] for _ in range(RUNS)]
    print(f"{'':32}{30:>8}{len(CATALOG.problems):>8}")
    for name in runs[0][0]:
        small, whole = (median(run[n][name] for run in runs) for n in (0, 1))
        print(f"{name:32}{small:8.2f}{whole:8.2f}  {whole / small - 1:+.0%}")


def mutants():
    for flags in ([], ["--mutants"]):
        began = time.monotonic()
        said = subprocess.run([*CLI, "pack", "check", *flags], capture_output=True, text=True).stdout
        print(*(line for line in said.splitlines() if not line.startswith("ok")), sep="\n")
        print(f"pack check {' '.join(flags)}: {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith("LEETCODE_")]:
            del os.environ[name]
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "LEETCODE_COACH_RELAY_PORT": "0"}
        os.environ["LEETCODE_COACH_RELAY_DIR"] = f"{folder}/relay"
        mutants() if sys.argv[1:] == ["mutants"] else sizes(Path(folder))
