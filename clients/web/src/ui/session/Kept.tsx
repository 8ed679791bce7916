/** Text that did not get through. It stays in sight until the learner lets it go. */

import type { ComponentChildren } from "preact";
import { resend } from "../../model/actions";
import { whyNotRun } from "../../model/conversation";
import { discardCode, leftovers, mustStayCold, putInEditor } from "../../model/earlier";
import { compose, unsent, withFields } from "../../model/notes";
import { type Entry, textOf } from "../../model/outbox";
import { awaitsGrade, type Sitting, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { CopyButton, ErrorNote } from "../controls";
import { useAction } from "../useAction";
import { describe, Verbatim } from "./Messages";

interface KeptProps {
  sitting: Sitting;
  title: string;
  reason: string;
  text: string | undefined;
  isCode?: boolean;
  /** Whether it offers to put the code in the open session's editor. */
  restorable?: boolean;
  onDismiss: () => void;
  children?: ComponentChildren;
}

function Kept({ sitting, title, reason, text, isCode = false, restorable, onDismiss, children }: KeptProps) {
  const coach = useCoach();
  const { session, listening } = sitting;
  const edit = (into: string) => {
    const notes = coach.notes.of(into);
    notes.value = { ...notes.value, message: [notes.value.message, text].filter(Boolean).join("\n") };
    onDismiss();
  };
  const restore = (into: string, code: string) => {
    putInEditor(coach, { ...sitting, session: into }, code);
    onDismiss();
  };
  return (
    <div class="kept stack" role="alert">
      <p>
        <strong>{title}.</strong> {reason}
      </p>
      {text && <Verbatim text={text} isCode={isCode} />}
      <div class="row">
        {children}
        {text && restorable && session && listening && (
          <button type="button" class="button small" onClick={() => restore(session, text)}>
            Add to the editor
          </button>
        )}
        {text && <CopyButton label="Copy" text={text} />}
        {text && !isCode && session && listening && (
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

export function Refused({ entry, sitting }: { entry: Entry; sitting: Sitting }) {
  const coach = useCoach();
  const action = useAction();
  const { request, result } = entry;
  const started = sitting.session ? { ...sitting, session: sitting.session } : undefined;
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
    <Kept
      sitting={sitting}
      title={text ? (isRun ? "Not run" : "Not taken") : `Could not ${asked}`}
      reason={failure?.code === "phase_locked" ? whyNotRun(sitting) : (failure?.error ?? "")}
      text={text}
      isCode={isCode}
      restorable={isCode && !("input" in request.body) && entry.session !== sitting.session}
      onDismiss={dismiss}
    >
      {isWithdrawn && started?.listening && "session" in request.body && (
        <button
          type="button"
          class="button small"
          onClick={() => action.perform(() => resend(coach, started, entry))}
        >
          Send again
        </button>
      )}
      <ErrorNote text={action.error} />
    </Kept>
  );
}

function Earlier({ sitting }: { sitting: Started }) {
  const coach = useCoach();
  const found = leftovers(coach, sitting);
  if (found.length && mustStayCold(coach, sitting)) {
    return (
      <p class="quiet">Unsent work from an earlier session is kept, and is offered back after the re-test.</p>
    );
  }
  return (
    <>
      {found.map(({ key, text, isCode, discard }) => (
        <Kept
          key={key}
          sitting={sitting}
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
export function Overtaken({ sitting }: { sitting: Started }) {
  const notes = useCoach().notes.of(sitting.session);
  const { fields, message } = notes.value;
  const closed = unsent(notes.value).filter((step) => !sitting.live || step < sitting.step);
  const isAhead =
    sitting.live && sitting.step === 1 && !awaitsGrade(sitting, 1) && unsent(notes.value).includes(2);
  return (
    <>
      <Earlier sitting={sitting} />
      {isAhead && (
        <p class="quiet">Step 1 comes first. What you wrote for step 2 is kept, and will be in its form.</p>
      )}
      {closed.map((step) => (
        <Kept
          key={step}
          sitting={sitting}
          title="Not sent"
          reason={`Step ${step} closed while you were writing this.`}
          text={compose(step, sitting.kind, fields[step])}
          onDismiss={() => {
            notes.value = withFields(notes.value, step, []);
          }}
        />
      ))}
      {message && !sitting.listening && (
        <Kept
          sitting={sitting}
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
