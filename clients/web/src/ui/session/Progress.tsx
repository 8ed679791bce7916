import { Check, CircleHelp, SkipForward } from "lucide-preact";
import type { SessionState } from "../../model/sessionState";
import { stepName, stepsOf } from "../labels";

export function Progress({ state }: { state: SessionState }) {
  return (
    <ol class="progress" aria-label="Steps">
      {stepsOf(state).map((n) => {
        const step = state.view?.steps[n - 1];
        const unverified = step?.status === "passed" && step.last?.via === "unverified";
        const status = unverified ? "unverified" : (step?.status ?? (n === state.step ? "open" : "locked"));
        return (
          <li key={n} class={status} aria-current={status === "open" && state.live ? "step" : undefined}>
            {status === "passed" && <Check />}
            {status === "unverified" && <CircleHelp />}
            {status === "forced" && <SkipForward />}
            {stepName(n, state)}
            <span class="visually-hidden">: {status}</span>
          </li>
        );
      })}
    </ol>
  );
}
