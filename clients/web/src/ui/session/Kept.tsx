/** Text that did not get through. It stays in sight until the learner lets it go. */

import { compose, unsent, withFields } from "../../model/notes";
import { type Entry, textOf } from "../../model/outbox";
import type { Sitting, Started } from "../../model/sitting";
import { useCoach } from "../context";
import { CopyButton } from "../controls";
import { describe, Verbatim } from "./Messages";

interface KeptProps {
  sitting: Sitting;
  title: string;
  reason: string;
  text: string | undefined;
  isCode?: boolean;
  onDismiss: () => void;
}

function Kept({ sitting, title, reason, text, isCode = false, onDismiss }: KeptProps) {
  const coach = useCoach();
  const { session, listening } = sitting;
  const edit = (into: string) => {
    const notes = coach.notes.of(into);
    notes.value = { ...notes.value, message: [notes.value.message, text].filter(Boolean).join("\n") };
    onDismiss();
  };
  return (
    <div class="kept stack" role="alert">
      <p>
        <strong>{title}.</strong> {reason}
      </p>
      {text && <Verbatim text={text} isCode={isCode} />}
      <div class="row">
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
  const { outbox } = useCoach();
  const { request, result } = entry;
  const text = textOf(request);
  const isRun = request.kind === "run_code";
  return (
    <Kept
      sitting={sitting}
      title={text ? (isRun ? "Not run" : "Not taken") : `Could not ${describe(entry).toLowerCase()}`}
      reason={result?.ok === false ? result.error : ""}
      text={text}
      isCode={"code" in request.body}
      onDismiss={() => outbox.remove(request.rid)}
    />
  );
}

/** What was being typed when another device finished its step, or the session. */
export function Overtaken({ sitting }: { sitting: Started }) {
  const notes = useCoach().notes.of(sitting.session);
  const { fields, message } = notes.value;
  const closed = unsent(notes.value).filter((step) => !sitting.live || step < sitting.step);
  return (
    <>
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
