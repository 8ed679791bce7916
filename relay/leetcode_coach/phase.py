"""Both gates, for a coach of your own: no code from the learner before step 2, and no answer from the coach."""

from leetcode_coach.library.phase_gate import PhaseGate, ReqState, regex_verdict, req_state, step2_attempts

__all__ = ["PhaseGate", "ReqState", "regex_verdict", "req_state", "step2_attempts"]
