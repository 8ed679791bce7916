import { disputeCase } from "../../model/actions";
import { awaits, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";

/** How the tests that a model writes for a problem outside the pack are coming on. */
export function OracleProgress({ state }: { state: StartedSession }) {
  const oracle = state.view?.oracle;
  if (!oracle) return null;
  const working = oracle.state === "working";
  return (
    <div class="oracle">
      <p class="quiet" role="status">
        {working ? "A model is writing more tests" : "Tests from a model"}: {oracle.stage}.
      </p>
      {working && <progress aria-label="Stages done" value={oracle.done} max={oracle.total} />}
    </div>
  );
}

export function DisputeCase({ state }: { state: StartedSession }) {
  const coach = useCoach();
  const action = useAction();
  // A dispute that is queued behind a run would drop a case that the learner has not seen.
  const waiting = awaits(state, "case_dispute") || awaits(state, "run_code");
  if (!state.view?.oracle?.can_dispute || waiting) return null;
  return (
    <div>
      <button type="button" class="link" onClick={() => action.perform(() => disputeCase(coach, state))}>
        That case is wrong: dispute it
      </button>
      <ErrorNote text={action.error} />
    </div>
  );
}
