import { Check, CircleHelp, SkipForward } from "lucide-preact";
import type { Sitting } from "../../model/sitting";
import { stepName, stepsOf } from "../words";

export function Progress({ sitting }: { sitting: Sitting }) {
  return (
    <ol class="progress" aria-label="Steps">
      {stepsOf(sitting).map((n) => {
        const step = sitting.view?.steps[n - 1];
        const unverified = step?.status === "passed" && step.last?.via === "unverified";
        const status = unverified ? "unverified" : (step?.status ?? (n === sitting.step ? "open" : "locked"));
        return (
          <li key={n} class={status} aria-current={status === "open" && sitting.live ? "step" : undefined}>
            {status === "passed" && <Check />}
            {status === "unverified" && <CircleHelp />}
            {status === "forced" && <SkipForward />}
            {stepName(n, sitting)}
            <span class="unseen">: {status}</span>
          </li>
        );
      })}
    </ol>
  );
}
