"""`leetcode` with no command: work a problem."""

from leetcode_coach_clients.commands.common.parameters import File, ProblemName
from leetcode_coach_clients.commands.common.session_options import NO_FLAGS, SessionFlags


def practice(
    *problem: ProblemName, flags: SessionFlags = NO_FLAGS, retest: bool = False, statement: File | None = None
) -> None:
    """
    Args:
        retest: Take a cold re-test. With no problem, it is the oldest that is due.
        statement: The statement of a problem that cannot be fetched.
    """
    options = flags.options(any_cluster=bool(problem))
    # Every command loads this module, and the REPL's prompt_toolkit and rich take over 100 ms to import.
    from leetcode_coach_clients.terminal.problem.start import practise

    practise(" ".join(problem), options, statement, retest=retest)
