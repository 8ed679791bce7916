import { useEffect, useRef } from "preact/hooks";
import { withFields } from "../../model/notes";
import { awaitsGrade, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { Form } from "../controls";
import { Markdown } from "../Markdown";
import { OracleProgress } from "../session/Oracle";
import { touch } from "../viewport";
import { place, stepName } from "../words";
import { PropertyList, Prose, Shape } from "./forms";
import { Implement } from "./Implement";
import { Toolbox } from "./Toolbox";
import { WaysOn } from "./WaysOn";

export const ANSWER_FORM = "answer";

interface StepProps {
  sitting: Started;
  /** The open step, or step 2 when it is written ahead. */
  step: number;
  onSubmit: () => void;
  /** Goes on to what can be written while this step waits for its grade. */
  onAhead: (() => void) | undefined;
  /** Given while the learner has put an open check aside. */
  onCheck: (() => void) | undefined;
}

export function StepCard({ sitting, step, onSubmit, onAhead, onCheck }: StepProps) {
  const { view, problem, kind, interview } = sitting;
  const coach = useCoach();
  const notes = coach.notes.of(sitting.session);
  const waiting = awaitsGrade(sitting, step);
  const card = useRef<HTMLElement>(null);
  // The last form took the focus away with it. On a phone, giving it back would raise the keyboard over the reply.
  useEffect(() => {
    const idle = document.activeElement === document.body || document.activeElement?.matches(":disabled");
    if (idle && !touch.value)
      card.current?.querySelector<HTMLElement>("textarea, input")?.focus({ preventScroll: true });
  }, [waiting]);

  if (waiting) {
    return (
      <section class="card step stack waiting">
        <h2 class="eyebrow">{place(step, sitting)}</h2>
        <p>Your answer is saved, and is waiting for its grade.</p>
        {onAhead && (
          <button type="button" class="button" onClick={onAhead}>
            {step === 1 && !interview ? "Write step 2 meanwhile" : "Write the code meanwhile"}
          </button>
        )}
      </section>
    );
  }
  const Fields = [Prose, kind === "sql" ? Shape : PropertyList, Toolbox, undefined, Prose][step - 1];
  const offline = interview ? coach.cache.pack.value?.plan?.[kind] : problem?.prompts[step];
  const label = step === 1 && !interview ? "design rule" : stepName(step, sitting).toLowerCase();
  const tried = step !== 3 && Boolean(view?.steps[step - 1]?.attempts);
  const setFields = (fields: string[]) => {
    notes.value = withFields(notes.value, step, fields);
  };
  return (
    <section class="card step stack" ref={card}>
      <h2 class="eyebrow">{place(step, sitting)}</h2>
      <Markdown text={(view?.step === step && !onCheck ? view.prompt : offline) ?? ""} />
      {/* Below the toolbox's long list, nobody would find them. */}
      {step === 3 && <WaysOn sitting={sitting} step={step} />}
      {Fields ? (
        <Form id={ANSWER_FORM} class="stack" onSubmit={onSubmit}>
          <Fields
            label={`Your ${label}`}
            kind={kind}
            fields={notes.value.fields[step] ?? []}
            onChange={setFields}
          />
          {tried && <p class="quiet">Your tries add up, so it is enough to give what is missing.</p>}
        </Form>
      ) : (
        <Implement sitting={sitting} />
      )}
      {onCheck && (
        <button type="button" class="button" onClick={onCheck}>
          Back to the check
        </button>
      )}
      <OracleProgress sitting={sitting} />
      {step !== 3 && <WaysOn sitting={sitting} step={step} />}
    </section>
  );
}
