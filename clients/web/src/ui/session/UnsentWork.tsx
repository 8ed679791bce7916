/** Text that did not reach the session. It stays on the page until the learner dismisses it. */

import type { ComponentChildren } from "preact";
import { resend } from "../../model/actions";
import { whyNotRun } from "../../model/conversation";
import { discardCode, earlierWork, putInEditor, wouldSpoilRetest } from "../../model/earlierWork";
import { compose, unsent, withFields } from "../../model/notes";
import { type Entry, textOf } from "../../model/outbox";
import { awaitsGrade, type SessionState, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { CopyButton, ErrorNote } from "../controls";
import { useAction } from "../useAction";
import { describe, Verbatim } from "./Messages";

interface UnsentCardProps {
  state: SessionState;
  title: string;
  reason: string;
  text: string | undefined;
  isCode?: boolean;
  /** Whether it offers to put the code in the open session's editor. */
  restorable?: boolean;
  onDismiss: () => void;
  children?: ComponentChildren;
}

function UnsentCard({
  state,
  title,
  reason,
  text,
  isCode = false,
  restorable,
  onDismiss,
  children,
}: UnsentCardProps) {
  const coach = useCoach();
  const { session, takesInput } = state;
  const edit = (into: string) => {
    const notes = coach.notes.of(into);
    notes.value = { ...notes.value, message: [notes.value.message, text].filter(Boolean).join("\n") };
    onDismiss();
  };
  const restore = (into: string, code: string) => {
    putInEditor(coach, { ...state, session: into }, code);
    onDismiss();
  };
  return (
    <div class="unsent stack" role="alert">
      <p>
        <strong>{title}.</strong> {reason}
      </p>
      {text && <Verbatim text={text} isCode={isCode} />}
      <div class="row">
        {children}
        {text && restorable && session && takesInput && (
          <button type="button" class="button small" onClick={() => restore(session, text)}>
            Add to the editor
          </button>
        )}
        {text && <CopyButton label="Copy" text={text} />}
        {text && !isCode && session && takesInput && (
          <button type="button" class="button small" onClick={() => edit(session)}>
            Edit as message
          </button>
        )}
        <button type="button" class="button small plain" onClick={onDismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

export function Refused({ entry, state }: { entry: Entry; state: SessionState }) {
  const coach = useCoach();
  const action = useAction();
  const { request, result } = entry;
  const started = state.session ? { ...state, session: state.session } : undefined;
  const isCode = "code" in request.body;
  const failure = result?.ok === false ? result : undefined;
  const isWithdrawn = failure?.code === "revoked";
  const text = textOf(request);
  const isRun = request.kind === "run_code";
  const asked = describe(entry).replace(/^./, (first) => first.toLowerCase());
  const dismiss = () => {
    if (started && text && isCode) discardCode(coach, started, text);
    coach.outbox.remove(request.rid);
  };
  return (
    <UnsentCard
      state={state}
      title={text ? (isRun ? "Not run" : "Not taken") : `Could not ${asked}`}
      reason={failure?.code === "phase_locked" ? whyNotRun(state) : (failure?.error ?? "")}
      text={text}
      isCode={isCode}
      restorable={isCode && !("input" in request.body) && entry.session !== state.session}
      onDismiss={dismiss}
    >
      {isWithdrawn && started?.takesInput && "session" in request.body && (
        <button
          type="button"
          class="button small"
          onClick={() => action.perform(() => resend(coach, started, entry))}
        >
          Send again
        </button>
      )}
      <ErrorNote text={action.error} />
    </UnsentCard>
  );
}

function FromEarlierSessions({ state }: { state: StartedSession }) {
  const coach = useCoach();
  const found = earlierWork(coach, state);
  if (found.length && wouldSpoilRetest(coach, state)) {
    return (
      <p class="quiet">Unsent work from an earlier session is kept, and is offered back after the re-test.</p>
    );
  }
  return (
    <>
      {found.map(({ key, text, isCode, discard }) => (
        <UnsentCard
          key={key}
          state={state}
          title={isCode ? "Code from an earlier session" : "Not sent"}
          reason={
            isCode ? "That session ended before this reached it." : "You wrote this in an earlier session."
          }
          text={text}
          isCode={isCode}
          restorable={isCode}
          onDismiss={discard}
        />
      ))}
    </>
  );
}

/** What was being typed when another device finished its step, or the session. */
export function UnsentWork({ state }: { state: StartedSession }) {
  const notes = useCoach().notes.of(state.session);
  const { fields, message } = notes.value;
  const closed = unsent(notes.value).filter((step) => !state.live || step < state.step);
  const isAhead = state.live && state.step === 1 && !awaitsGrade(state, 1) && unsent(notes.value).includes(2);
  return (
    <>
      <FromEarlierSessions state={state} />
      {isAhead && (
        <p class="quiet">Step 1 comes first. What you wrote for step 2 is kept, and will be in its form.</p>
      )}
      {closed.map((step) => (
        <UnsentCard
          key={step}
          state={state}
          title="Not sent"
          reason={`Step ${step} closed while you were writing this.`}
          text={compose(step, state.kind, fields[step])}
          onDismiss={() => {
            notes.value = withFields(notes.value, step, []);
          }}
        />
      ))}
      {message && !state.takesInput && (
        <UnsentCard
          state={state}
          title="Not sent"
          reason="The session ended while you were writing this."
          text={message}
          onDismiss={() => {
            notes.value = { ...notes.value, message: "" };
          }}
        />
      )}
    </>
  );
}
