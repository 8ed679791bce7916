/** What did not get through. Its text stays in sight until the learner lets it go. */

import type { ComponentChildren } from "preact";
import { actOf, isFileChanged, leftBehind, markUnrun, reload } from "../../model/lessonActions";
import { type Entry, textOf } from "../../model/outbox";
import { CopyButton } from "../controls";
import { Verbatim } from "../session/Messages";
import type { Seat } from "./seat";
import { nameOf } from "./Talk";

interface KeptProps {
  title: string;
  reason: string;
  text?: string;
  code?: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

function Kept({ title, reason, text, code, onDismiss, children }: KeptProps) {
  return (
    <div class="kept stack" role="alert">
      <p>
        <strong>{title}.</strong> {reason}
      </p>
      {code && <Verbatim text={code} isCode />}
      {text && <Verbatim text={text} isCode={false} />}
      <div class="row">
        {(code || text) && <CopyButton label="Copy my text" text={[code, text].filter(Boolean).join("\n")} />}
        {children}
        <button type="button" class="button small plain" onClick={onDismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

function Refused({ seat, entry }: { seat: Seat; entry: Entry }) {
  const { coach, view } = seat;
  const { request, result } = entry;
  const act = actOf(entry);
  const step = act?.step === view.step?.n ? view.step : null;
  const common = {
    reason: result?.ok === false ? result.error : "",
    onDismiss: () => coach.outbox.remove(request.rid),
  };
  if (step && isFileChanged(entry)) {
    return (
      <Kept title="Not saved" code={act?.code} {...common}>
        <button
          type="button"
          class="button small"
          onClick={() => seat.action.perform(() => reload(coach, view, step))}
        >
          Load the file again
        </button>
      </Kept>
    );
  }
  // While its step is open, the code is still in the editor.
  const code = act ? (step ? undefined : act.code) : textOf(request);
  return <Kept title={`Could not ${nameOf(entry).toLowerCase()}`} text={act?.text} code={code} {...common} />;
}

export function Refusals({ seat }: { seat: Seat }) {
  const { replaced = [], question } = seat.typed;
  return (
    <>
      {replaced.map((code) => (
        <Kept
          key={code}
          title="Put aside"
          reason="This was in the editor when you loaded the file again."
          code={code}
          onDismiss={() => seat.note({ replaced: replaced.filter((each) => each !== code) })}
        />
      ))}
      {leftBehind(seat.coach, seat.view).map(({ draftId, code }) => (
        <Kept
          key={draftId}
          title="Edits that you did not run"
          reason="This was in the editor when the lesson moved on, or read the file again."
          code={code}
          onDismiss={() => markUnrun(seat.coach, seat.view, draftId, false)}
        />
      ))}
      {seat.refused.map((entry) => (
        <Refused key={entry.request.rid} seat={seat} entry={entry} />
      ))}
      {question && seat.view.phase === "done" && (
        <Kept
          title="Not sent"
          reason="The lesson ended while you were writing this."
          text={question}
          onDismiss={() => seat.note({ question: "" })}
        />
      )}
    </>
  );
}
