/** The conversation with the tutor, and what is on its way there. */

import { actOf } from "../../model/lessonActions";
import type { Entry } from "../../model/outbox";
import type { LessonAction, LessonMessage, LessonView } from "../../protocol";
import { Markdown } from "../Markdown";
import { Pending, Verbatim } from "../session/Messages";
import type { LessonState } from "./lessonState";

const ASKED: Record<LessonAction["action"], string> = {
  intake: "Begin the lesson",
  hint: "Take a hint",
  run: "Run the code",
  submit: "Submit this step",
  review: "Review this attempt",
  ask: "Ask that",
  explain: "Send that answer",
  next: "Go on",
  skip: "Skip this step",
  pause: "Pause",
  resume: "Resume",
  end: "End the lesson",
  reload: "Load the file again",
  branch: "Make the branch",
  share: "Share the lesson",
};
const VERDICTS: Record<string, [tone: string, words: string]> = {
  pass: ["good", "Passed"],
  retry: ["warn", "Not yet"],
};

export function nameOf(entry: Entry): string {
  const act = actOf(entry);
  return act ? ASKED[act.action] : "Sync your code";
}

export function Messages({ view }: { view: LessonView }) {
  return (
    <div class="log" role="log" aria-label="Conversation">
      {view.chat.map((message) => (
        <Said key={`${message.at} ${message.role} ${message.text}`} message={message} step={view.step?.n} />
      ))}
    </div>
  );
}

function Said({ message: { role, text, status, about }, step }: { message: LessonMessage; step?: number }) {
  if (role === "learner") {
    return (
      <div class="message mine">
        <span class="visually-hidden">You: </span>
        <Verbatim text={text} isCode={false} />
      </div>
    );
  }
  const [tone = "", verdict] = VERDICTS[status] ?? [];
  if (!verdict && !text) return null;
  return (
    <div class={`message theirs ${tone}`}>
      {verdict && <h3 class="eyebrow">{about && about !== step ? `Step ${about}: ${verdict}` : verdict}</h3>}
      <Markdown text={text} />
    </div>
  );
}

/** Lists the requests that hold text or are delayed. For the others, their own button shows that they are under way. */
export function PendingRequests({ lesson }: { lesson: LessonState }) {
  return (
    <>
      {lesson.pending.map((entry) => {
        const { action, text } = actOf(entry) ?? {};
        const words = action === "ask" || action === "explain" ? text : undefined;
        if (!words && lesson.live && !entry.setback) return null;
        return <Pending key={entry.request.rid} entry={entry} label={words ?? nameOf(entry)} />;
      })}
    </>
  );
}

/** The region is always there, because a screen reader announces only changes to one that it knows. */
export function WaitingForTutor({ lesson }: { lesson: LessonState }) {
  const { waiting, teacher } = lesson.view;
  return (
    <div class="thinking" role="status">
      {lesson.live && (waiting || lesson.awaits("submit", "review")) && (
        <p>
          <i />
          <i />
          <i />
          {!waiting
            ? "Checking"
            : teacher === "agent"
              ? "Waiting for your coding agent"
              : "The tutor is thinking"}
        </p>
      )}
    </div>
  );
}
