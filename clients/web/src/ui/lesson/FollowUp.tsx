/** The question that follows a pass: first in the learner's own words, and then as two checks. */

import { useId } from "preact/hooks";
import { act } from "../../model/lessonActions";
import type { LessonCheck, LessonStep } from "../../protocol";
import { LETTERS } from "../../protocol";
import { Choices } from "../Choices";
import { Field, Form } from "../controls";
import { Markdown } from "../Markdown";
import type { LessonState } from "./lessonState";

const HEADINGS = ["Choose one", "First check", "Second check"];

export function Question({ lesson, step }: { lesson: LessonState; step: LessonStep }) {
  // Until the tutor has replied, the view still holds the question that was just answered.
  const busy = lesson.awaits("explain") || (lesson.view.waiting && lesson.view.teacher !== "agent");
  if (step.check) return <Check lesson={lesson} check={step.check} busy={busy} />;
  return step.why ? <FollowUp lesson={lesson} n={step.n} question={step.why} busy={busy} /> : null;
}

function FollowUp({
  lesson,
  n,
  question,
  busy,
}: {
  lesson: LessonState;
  n: number;
  question: string;
  busy: boolean;
}) {
  const { coach, view, typed } = lesson;
  const text = typed.why?.[n] ?? "";
  const write = (words: string) => lesson.note({ why: { ...typed.why, [n]: words } });
  const answer = async () => {
    await act(coach, view, { action: "explain", text });
    write("");
  };
  return (
    <Form class="card task stack" onSubmit={() => text.trim() && !busy && lesson.action.perform(answer)}>
      <h3 class="eyebrow">One question</h3>
      <Markdown text={question} />
      <Field label="In your own words" rows={2} value={text} onChange={write} />
      <div class="row even">
        <button
          type="button"
          class="button"
          disabled={busy}
          onClick={() => lesson.send({ action: "explain", text: "I don't know" })}
        >
          I don’t know
        </button>
        <button type="submit" class="button primary" disabled={busy || !text.trim()}>
          Answer
        </button>
      </div>
    </Form>
  );
}

function Check({ lesson, check, busy }: { lesson: LessonState; check: LessonCheck; busy: boolean }) {
  const heading = useId();
  const choose = (n: number) =>
    lesson.send({ action: "explain", text: LETTERS[n], ...(check.n && { check: check.n }) });
  return (
    <section class="card task stack lesson-check" aria-labelledby={heading}>
      <h3 class="eyebrow" id={heading}>
        {HEADINGS[check.n ?? 0]}
      </h3>
      <Markdown text={check.question} />
      <Choices options={check.options} disabled={busy} ruledOut={check.ruled_out} onChoose={choose} />
    </section>
  );
}
