import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";

/** A view kept from before the link was lost may say so for ever. */
export function useThinking({ view }: Sitting): boolean {
  return useCoach().presence.status.value === "live" && Boolean(view?.thinking);
}

/** The region is always there, because a screen reader announces only changes to one that it knows. */
export function Thinking({ sitting }: { sitting: Sitting }) {
  return (
    <div class="thinking" role="status">
      {useThinking(sitting) && (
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
