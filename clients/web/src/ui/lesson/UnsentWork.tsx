/** Text that did not reach the lesson. It stays on the page until the learner dismisses it. */

import type { ComponentChildren } from "preact";
import { actOf, isFileChanged, leftBehind, markUnrun, reload } from "../../model/lessonActions";
import { type Entry, textOf } from "../../model/outbox";
import { CopyButton } from "../controls";
import { Verbatim } from "../session/Messages";
import type { LessonState } from "./lessonState";
import { nameOf } from "./TutorChat";

interface UnsentCardProps {
  title: string;
  reason: string;
  text?: string;
  code?: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

function UnsentCard({ title, reason, text, code, onDismiss, children }: UnsentCardProps) {
  return (
    <div class="unsent stack" role="alert">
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

function Refused({ lesson, entry }: { lesson: LessonState; entry: Entry }) {
  const { coach, view } = lesson;
  const { request, result } = entry;
  const act = actOf(entry);
  const step = act?.step === view.step?.n ? view.step : null;
  const common = {
    reason: result?.ok === false ? result.error : "",
    onDismiss: () => coach.outbox.remove(request.rid),
  };
  if (step && isFileChanged(entry)) {
    return (
      <UnsentCard title="Not saved" code={act?.code} {...common}>
        <button
          type="button"
          class="button small"
          onClick={() => lesson.action.perform(() => reload(coach, view, step))}
        >
          Load the file again
        </button>
      </UnsentCard>
    );
  }
  // While its step is open, the code is still in the editor.
  const code = act ? (step ? undefined : act.code) : textOf(request);
  return (
    <UnsentCard title={`Could not ${nameOf(entry).toLowerCase()}`} text={act?.text} code={code} {...common} />
  );
}

export function UnsentWork({ lesson }: { lesson: LessonState }) {
  const { replaced = [], question } = lesson.typed;
  return (
    <>
      {replaced.map((code) => (
        <UnsentCard
          key={code}
          title="Your earlier edits"
          reason="This was in the editor when you loaded the file again."
          code={code}
          onDismiss={() => lesson.note({ replaced: replaced.filter((each) => each !== code) })}
        />
      ))}
      {leftBehind(lesson.coach, lesson.view).map(({ draftId, code }) => (
        <UnsentCard
          key={draftId}
          title="Edits that you did not run"
          reason="This was in the editor when the lesson moved on, or read the file again."
          code={code}
          onDismiss={() => markUnrun(lesson.coach, lesson.view, draftId, false)}
        />
      ))}
      {lesson.refused.map((entry) => (
        <Refused key={entry.request.rid} lesson={lesson} entry={entry} />
      ))}
      {question && lesson.view.phase === "done" && (
        <UnsentCard
          title="Not sent"
          reason="The lesson ended while you were writing this."
          text={question}
          onDismiss={() => lesson.note({ question: "" })}
        />
      )}
    </>
  );
}
