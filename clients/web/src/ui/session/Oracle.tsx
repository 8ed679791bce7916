import { disputeCase } from "../../model/actions";
import { awaits, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";

/** How the tests that a model writes for a problem outside the pack are coming on. */
export function OracleProgress({ sitting }: { sitting: Started }) {
  const oracle = sitting.view?.oracle;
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

export function DisputeCase({ sitting }: { sitting: Started }) {
  const coach = useCoach();
  const action = useAction();
  // Behind a queued run, it would drop a case that the learner has not seen.
  const waiting = awaits(sitting, "case_dispute") || awaits(sitting, "run_code");
  if (!sitting.view?.oracle?.can_dispute || waiting) return null;
  return (
    <div>
      <button type="button" class="link" onClick={() => action.perform(() => disputeCase(coach, sitting))}>
        That case is wrong: dispute it
      </button>
      <ErrorNote text={action.error} />
    </div>
  );
}
