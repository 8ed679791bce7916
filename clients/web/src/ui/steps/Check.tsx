import { useId } from "preact/hooks";
import { choose } from "../../model/actions";
import { awaitsGrade, pendingChoice, type Started } from "../../model/sitting";
import type { OpenCheck } from "../../protocol";
import { Choices } from "../Choices";
import { useCoach } from "../context";
import { ErrorNote } from "../controls";
import { Markdown } from "../Markdown";
import { useAction } from "../useAction";
import { touch } from "../viewport";
import { place } from "../words";
import { WaysOn } from "./WaysOn";

/** It stands in the place of the step's form. */
export function CheckCard({ sitting, check }: { sitting: Started; check: OpenCheck }) {
  const coach = useCoach();
  const action = useAction();
  const heading = useId();
  const { step } = sitting;
  const waiting = awaitsGrade(sitting, step);
  return (
    <section class="card step stack" aria-labelledby={heading}>
      <h2 class="eyebrow" id={heading}>
        {place(step, sitting)} · Choose one
      </h2>
      <div aria-live="polite">
        <Markdown text={check.question} />
      </div>
      <Choices
        options={check.options}
        disabled={waiting}
        chosen={pendingChoice(sitting)}
        onChoose={(choice) => action.perform(() => choose(coach, sitting, choice))}
      />
      {!touch.value && <p class="quiet">You can also press A, B, C or D.</p>}
      <ErrorNote text={action.error} />
      {!waiting && <WaysOn sitting={sitting} step={step} />}
    </section>
  );
}
