import { ChevronDown, Pause } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LessonStep, LessonView } from "../../protocol";
import { lessonPosition } from "../labels";
import { Markdown } from "../Markdown";
import { wide } from "../viewport";
import { Cases, tally } from "./Cases";
import { DesktopActions } from "./DesktopActions";
import { Question } from "./FollowUp";
import { LessonActionBar } from "./LessonActionBar";
import { TextAnswer, takesText } from "./LessonCodePane";
import type { LessonState } from "./lessonState";
import { Messages, PendingRequests, WaitingForTutor } from "./TutorChat";
import { UnsentWork } from "./UnsentWork";

const MOST_BARS = 40;

/** A step opens at its top. From then on, each new hint, message or refusal is brought into view. */
function useFollow({ view, refused, pending, live }: LessonState, hidden: boolean) {
  const thread = useRef<HTMLDivElement>(null);
  const news = {
    ".log .message": view.chat.at(-1)?.at,
    ".message.hint": view.step?.hints.length,
    ".message.pending": live ? undefined : pending.at(-1)?.request.rid,
    ".unsent": refused.at(-1)?.request.rid,
  };
  const seen = useRef<Record<string, unknown>>({ ...news, ".unsent": undefined });
  useLayoutEffect(() => {
    if (hidden) return;
    const [kind] = Object.entries(news).findLast(([kind, now]) => now && now !== seen.current[kind]) ?? [];
    seen.current = news;
    const newest = kind && [...(thread.current?.querySelectorAll<HTMLElement>(kind) ?? [])].at(-1);
    if (newest) thread.current?.scrollTo({ top: newest.offsetTop - 10 });
  });
  // The button that led here is gone, and the keyboard would have to start again from the top of the page.
  useLayoutEffect(() => thread.current?.querySelector("h2")?.focus({ preventScroll: true }), []);
  return thread;
}

export function StepPane({
  lesson,
  hidden,
  toCode,
}: {
  lesson: LessonState;
  hidden: boolean;
  toCode: () => void;
}) {
  const { view } = lesson;
  const { step } = view;
  const thread = useFollow(lesson, hidden);
  // Until it has passed, the answer's box stays under the latest feedback.
  const words = step && takesText(step) && <TextAnswer lesson={lesson} step={step} />;
  return (
    <section class="pane step-pane" aria-label="Step" hidden={hidden}>
      <Place view={view} />
      <div class="scrolls thread" ref={thread} tabIndex={0}>
        <DesktopActions lesson={lesson} />
        {step ? (
          <Task step={step} />
        ) : (
          <div class="card step stack">
            <h2 tabIndex={-1}>{view.waiting ? "Your first step is on its way" : "There is no step yet"}</h2>
            {view.goal && <p class="verbatim quiet">{view.goal}</p>}
          </div>
        )}
        <div class="log" role="log" aria-label="Hints">
          {step?.hints.map((hint, n) => (
            <div key={n} class="message theirs hint">
              <h3 class="eyebrow">
                Hint {n + 1} of {step.hints.length + step.hints_left}
              </h3>
              <Markdown text={hint} />
            </div>
          ))}
        </div>
        {step?.passed && words}
        <Messages view={view} />
        {!step?.passed && words}
        <PendingRequests lesson={lesson} />
        {step && <Question lesson={lesson} step={step} />}
        <UnsentWork lesson={lesson} />
        <WaitingForTutor lesson={lesson} />
      </div>
      {view.paused && (
        <p class="offer paused" role="status">
          <Pause />
          <span>Paused. Your work is kept.</span>
          <button
            type="button"
            class="button small"
            disabled={lesson.awaits("resume")}
            onClick={() => lesson.send({ action: "resume" })}
          >
            Resume
          </button>
        </p>
      )}
      <LessonActionBar lesson={lesson} toCode={toCode} />
    </section>
  );
}

function Place({ view }: { view: LessonView }) {
  const { step, total } = view.progress;
  const done = view.step?.passed ? step : step - 1;
  return (
    <div class="place">
      <strong>{lessonPosition(view)}</strong>
      <span class="meter">
        {Array.from({ length: Math.min(total, MOST_BARS) }, (_, n) => (
          <i
            key={n}
            class={n < done && !view.unsolved.includes(n + 1) ? "passed" : n < step ? "open" : "locked"}
          />
        ))}
      </span>
    </div>
  );
}

function Task({ step }: { step: LessonStep }) {
  return (
    <div class="card task stack">
      <h2 tabIndex={-1}>{step.heading || `Step ${step.n}`}</h2>
      {step.body_md && <Markdown text={step.body_md} />}
      {step.task_md && (
        <div class="to-do">
          <h3 class="eyebrow">Your task</h3>
          <Markdown text={step.task_md} />
        </div>
      )}
      {Object.entries(step.files).map(([name, text]) => (
        <details key={name} class="beside" open>
          <summary>
            <span>{name}</span> <ChevronDown />
          </summary>
          <pre tabIndex={0}>{text}</pre>
        </details>
      ))}
      {!wide.value && tally(step) && <Cases step={step} />}
    </div>
  );
}
