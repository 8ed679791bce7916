import { useId } from "preact/hooks";
import { choose } from "../../model/actions";
import { awaitsGrade, pendingChoice, type StartedSession } from "../../model/sessionState";
import type { OpenCheck } from "../../protocol";
import { Choices } from "../Choices";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { stepPosition } from "../labels";
import { Markdown } from "../Markdown";
import { useAction } from "../useAction";
import { touch } from "../viewport";
import { MoveOnLinks } from "./MoveOnLinks";

/** It stands in the place of the step's form. */
export function CheckCard({ state, check }: { state: StartedSession; check: OpenCheck }) {
  const coach = useCoach();
  const action = useAction();
  const heading = useId();
  const { step } = state;
  const waiting = awaitsGrade(state, step);
  return (
    <section class="card step stack" aria-labelledby={heading}>
      <h2 class="eyebrow" id={heading}>
        {stepPosition(step, state)} · Choose one
      </h2>
      <div aria-live="polite">
        <Markdown text={check.question} />
      </div>
      <Choices
        options={check.options}
        disabled={waiting}
        chosen={pendingChoice(state)}
        onChoose={(choice) => action.perform(() => choose(coach, state, choice))}
      />
      {!touch.value && <p class="quiet">You can also press A, B, C or D.</p>}
      <ErrorNote text={action.error} />
      {!waiting && <MoveOnLinks state={state} step={step} />}
    </section>
  );
}
