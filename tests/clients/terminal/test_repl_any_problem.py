"""The real REPL and relay, on problems from outside the pack."""

import shutil

import pytest

from support.daemon import cli
from support.site import FakeSite, premium, question
from support.terminal import Terminal

pytestmark = pytest.mark.long
CTRL_C, CTRL_D = "\x03", "\x04"


@pytest.fixture
def site(monkeypatch):
    with FakeSite(question(), premium(question("locked-jar", 9003))) as fake:
        monkeypatch.setenv("LEETCODE_COACH_LEETCODE_URL", fake.url)
        yield fake


def test_a_premium_statement_is_pasted_there_and_then(site):
    with Terminal("locked-jar") as repl:
        repl.sees("Ctrl-C leaves")
        repl.keys(CTRL_C)
        repl.sees("no session was started")
        assert repl.exit_status() == 2
    with Terminal("locked-jar") as repl:
        repl.sees("Locked Jar is a premium problem")
        repl.sees("Ctrl-C leaves")
        repl.keys("Weigh the jars.\r\rConstraints:\r")  # as a terminal that does not mark its pastes sends one
        repl.paste("1 <= jars.length <= 105")
        repl.keys(CTRL_D)
        repl.sees("9003. Locked Jar Weigh the jars. Constraints: 1 <= jars.length <= 10^5")
        repl.at("rule>")
        repl.enter("I aim for O(n^2)")
        repl.sees("about 10^10 steps")


def test_a_session_by_number_outlives_the_network_and_the_cache(site, home):
    assert "A shelf holds jars" in cli("9001").stdout
    site.fault = "offline"
    shutil.rmtree(home / "data/leetcode-coach/questions")
    resumed = cli("heaviest-jar", stdin="O(n) time\n").stdout
    assert "A shelf holds jars" in resumed
    assert "unverified" in resumed
