import { ArrowRight, Ellipsis, Lightbulb, MessageCircle, SendHorizontal, X } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../model/lessonActions";
import { ErrorNote, Field, Form } from "../controls";
import { touch, wide } from "../viewport";
import { attemptAt, TEXT_ANSWER_FORM, takesText } from "./LessonCodePane";
import type { LessonState } from "./lessonState";
import { goOn, isUnsaved, MoreSheet, UnsavedSheet } from "./Sheets";

/** The bar of actions at the bottom of a step. It turns into the question box until the question is sent. */
export function LessonActionBar({ lesson, toCode }: { lesson: LessonState; toCode: () => void }) {
  const { coach, view, action } = lesson;
  const { question = "" } = lesson.typed;
  const [asking, setAsking] = useState(question !== "");
  const [more, setMore] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const next = () => (isUnsaved(lesson) ? setLeaving(true) : goOn(lesson, "next"));
  const bar = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(asking);
  useLayoutEffect(() => {
    if (asking !== wasAsking.current) bar.current?.querySelector<HTMLElement>("textarea, .ask")?.focus();
    wasAsking.current = asking;
  }, [asking]);
  const send = () =>
    question.trim() && action.perform(() => ask(coach, view, question).then(() => setAsking(false)));

  return (
    <div class="action-bar" ref={bar}>
      <ErrorNote text={action.error} />
      {asking ? (
        <Form class="chat-box" onSubmit={send}>
          <button
            type="button"
            class="button plain round"
            aria-label="Close the question box"
            onClick={() => setAsking(false)}
          >
            <X />
          </button>
          <Field
            label="Question"
            hideLabel
            placeholder="Ask the tutor"
            value={question}
            onChange={(text) => lesson.note({ question: text })}
            onEnter={touch.value ? undefined : send}
          />
          <button type="submit" class="button primary round" aria-label="Send" disabled={!question.trim()}>
            <SendHorizontal />
          </button>
        </Form>
      ) : (
        <>
          <button type="button" class="tool" onClick={() => setMore(true)}>
            <Ellipsis /> More
          </button>
          <button type="button" class="tool ask" onClick={() => setAsking(true)}>
            <MessageCircle /> Ask
          </button>
          <button
            type="button"
            class="tool"
            disabled={!view.step?.hints_left || view.step.passed || lesson.awaits("hint")}
            onClick={() => lesson.send({ action: "hint" })}
          >
            <Lightbulb /> Hint
          </button>
          <MainButton lesson={lesson} toCode={toCode} next={next} />
        </>
      )}
      {more && <MoreSheet lesson={lesson} onClose={() => setMore(false)} />}
      {leaving && <UnsavedSheet lesson={lesson} how="next" onClose={() => setLeaving(false)} />}
    </div>
  );
}

function MainButton({ lesson, toCode, next }: { lesson: LessonState; toCode: () => void; next: () => void }) {
  const { step, can_go_on, teacher } = lesson.view;
  if (can_go_on || !step || step.passed) {
    return (
      <button
        key="next"
        type="button"
        class={step?.why ? "button next-step" : "button primary"}
        disabled={!can_go_on || lesson.awaits("next", "skip")}
        onClick={next}
      >
        {step || !can_go_on ? "Next" : teacher === "agent" ? "Ask for a step" : "Try again"} <ArrowRight />
      </button>
    );
  }
  if (takesText(step)) {
    return (
      <button
        key="submit"
        type="submit"
        form={TEXT_ANSWER_FORM}
        class="button primary"
        disabled={!attemptAt(lesson, step).ready}
      >
        Submit
      </button>
    );
  }
  return wide.value ? null : (
    <button key="code" type="button" class="button primary" onClick={toCode}>
      Write code
    </button>
  );
}
