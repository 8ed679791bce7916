import { useState } from "preact/hooks";
import { force } from "../../model/actions";
import type { StartedSession } from "../../model/sessionState";
import { Confirm } from "../Confirm";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";

/** The links that leave a step without a pass. */
export function MoveOnLinks({ state, step }: { state: StartedSession; step: number }) {
  const coach = useCoach();
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const { can_dispute, can_force, passes_on } = state.view?.steps[step - 1] ?? {};
  if (!can_dispute && !can_force) return null;
  const moveOn = (dispute: boolean) => action.perform(() => force(coach, state, dispute));
  const link = (text: string, onClick: () => void) => (
    <button type="button" class="link" onClick={onClick}>
      {text}
    </button>
  );
  // A disputed post-mortem goes on to the checks. Once they have begun, a dispute skips them.
  const skips = step === 5 && Boolean(state.view?.check);
  const dispute = `I was misread: dispute ${step === 5 ? "the grade" : "and move on"}`;
  const unpassed = `Move on without ${passes_on === "accepted" ? "an Accepted" : "a pass"}`;
  return (
    <div class="move-on">
      {skips && link("Skip the checks", () => setAsking(true))}
      {!skips && can_dispute && link(dispute, () => moveOn(true))}
      {!skips && can_force && link(unpassed, () => moveOn(false))}
      <ErrorNote text={action.error} />
      {skips && asking && (
        <Confirm
          title="Skip the checks?"
          text="This ends the session and shows the key. The problem counts as solved, but shaky."
          no="Keep going"
          yes="Skip them"
          onYes={() => moveOn(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
