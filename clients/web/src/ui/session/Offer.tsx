import { acceptOffer } from "../../model/actions";
import type { Started } from "../../model/sitting";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { useAction } from "../useAction";

/** For a chat message that read like an answer. Whatever is sent after that message ends the offer. */
export function Offer({ sitting }: { sitting: Started }) {
  const coach = useCoach();
  const action = useAction();
  if (!sitting.view?.offer || sitting.pending.length) return null;
  return (
    <div class="row grade-offer">
      <button
        type="button"
        class="button primary"
        onClick={() => action.perform(() => acceptOffer(coach, sitting))}
      >
        Grade this as my answer
      </button>
      <ErrorNote text={action.error} />
    </div>
  );
}
