"""The web app's types are generated from the relay's."""

import subprocess
import sys

from support.manual import ROOT

GENERATED = "clients/web/src/protocol/generated.ts"
COMMAND = ("-m", "leetcode_coach.protocol.typescript")


def test_the_generated_file_is_up_to_date():
    printed = subprocess.run([sys.executable, *COMMAND], capture_output=True, text=True, check=True).stdout
    assert (ROOT / GENERATED).read_text("utf-8") == printed, f"Run: python {' '.join(COMMAND)} > {GENERATED}"
