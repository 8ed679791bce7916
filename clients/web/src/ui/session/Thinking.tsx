import type { SessionState } from "../../model/sessionState";
import { useCoach } from "../context";

/** Whether a model is at work. It is false while offline, since a cached view could say so for ever. */
export function useThinking({ view }: SessionState): boolean {
  return useCoach().presence.status.value === "live" && Boolean(view?.thinking);
}

/** The region is always there, because a screen reader announces only changes to one that it knows. */
export function Thinking({ state }: { state: SessionState }) {
  return (
    <div class="thinking" role="status">
      {useThinking(state) && (
        <p>
          <i />
          <i />
          <i />
          The coach is thinking
        </p>
      )}
    </div>
  );
}
