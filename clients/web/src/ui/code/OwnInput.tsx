import { useLayoutEffect, useRef } from "preact/hooks";
import type { StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { Field, Form } from "../controls";
import { touch } from "../viewport";

interface OwnInputProps {
  state: StartedSession;
  canRun: boolean;
  onRun: (input: string) => void;
}

/** The relay cuts a long input short, and what is left would not run. */
const CUT = /\.\.\. \([\d,]+ characters in all\)$/;

/** Starts from the last failing input, or else the statement's first example, until the learner types. */
export function OwnInput({ state, canRun, onRun }: OwnInputProps) {
  const notes = useCoach().notes.of(state.session);
  const failing = CUT.test(notes.value.failing ?? "") ? undefined : notes.value.failing;
  const input = notes.value.input ?? failing ?? /^Input: +(\w+ = .+)$/m.exec(state.statement)?.[1] ?? "";
  const write = (text: string | undefined) => {
    notes.value = { ...notes.value, input: text };
  };
  const ready = canRun && input.trim() !== "";
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!touch.value) box.current?.querySelector("textarea")?.focus();
  }, []);
  return (
    <div class="own-input" ref={box}>
      <Form onSubmit={() => ready && onRun(input)}>
        <Field
          label="Your own input"
          placeholder="One JSON value a line, or name = value"
          literal
          value={input}
          onChange={write}
        />
        <div class="row">
          {failing && failing !== input && (
            <button type="button" class="link" onClick={() => write(undefined)}>
              Use the failing input
            </button>
          )}
          <button type="submit" class="button small" disabled={!ready}>
            Run this input
          </button>
        </div>
      </Form>
    </div>
  );
}
