import { useEffect, useRef } from "preact/hooks";
import { withFields } from "../../model/notes";
import { awaitsGrade, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { Form } from "../controls";
import { stepName, stepPosition } from "../labels";
import { Markdown } from "../Markdown";
import { OracleProgress } from "../session/Oracle";
import { touch } from "../viewport";
import { PropertyList, Prose, Shape } from "./forms";
import { Implement } from "./Implement";
import { MoveOnLinks } from "./MoveOnLinks";
import { Toolbox } from "./Toolbox";

export const ANSWER_FORM = "answer";

interface StepProps {
  state: StartedSession;
  /** The open step, or step 2 when it is written ahead. */
  step: number;
  onSubmit: () => void;
  /** Opens the next thing that the learner can write while this step waits for its grade. */
  onAhead: (() => void) | undefined;
  /** Given while the learner has put an open check aside. */
  onCheck: (() => void) | undefined;
}

export function StepCard({ state, step, onSubmit, onAhead, onCheck }: StepProps) {
  const { view, problem, kind, interview } = state;
  const coach = useCoach();
  const notes = coach.notes.of(state.session);
  const waiting = awaitsGrade(state, step);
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
        <h2 class="eyebrow">{stepPosition(step, state)}</h2>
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
  const label = step === 1 && !interview ? "design rule" : stepName(step, state).toLowerCase();
  const tried = step !== 3 && Boolean(view?.steps[step - 1]?.attempts);
  const setFields = (fields: string[]) => {
    notes.value = withFields(notes.value, step, fields);
  };
  return (
    <section class="card step stack" ref={card}>
      <h2 class="eyebrow">{stepPosition(step, state)}</h2>
      <Markdown text={(view?.step === step && !onCheck ? view.prompt : offline) ?? ""} />
      {/* These links go first here, since nobody would find them below the toolbox's long list. */}
      {step === 3 && <MoveOnLinks state={state} step={step} />}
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
        <Implement state={state} />
      )}
      {onCheck && (
        <button type="button" class="button" onClick={onCheck}>
          Back to the check
        </button>
      )}
      <OracleProgress state={state} />
      {step !== 3 && <MoveOnLinks state={state} step={step} />}
    </section>
  );
}
