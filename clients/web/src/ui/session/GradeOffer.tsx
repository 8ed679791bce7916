import { acceptOffer } from "../../model/actions";
import type { StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";

/** Offers to grade a chat message that read like an answer. Sending anything else ends the offer. */
export function GradeOffer({ state }: { state: StartedSession }) {
  const coach = useCoach();
  const action = useAction();
  if (!state.view?.offer || state.pending.length) return null;
  return (
    <div class="row grade-offer">
      <button
        type="button"
        class="button primary"
        onClick={() => action.perform(() => acceptOffer(coach, state))}
      >
        Grade this as my answer
      </button>
      <ErrorNote text={action.error} />
    </div>
  );
}
