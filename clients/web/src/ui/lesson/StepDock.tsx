import { ArrowRight, Ellipsis, Lightbulb, MessageCircle, SendHorizontal, X } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../model/lessonActions";
import { ErrorNote, Field, Form } from "../controls";
import { touch, wide } from "../viewport";
import { isInWords, WORDS_FORM, workOn } from "./Bench";
import { goOn, isUnsaved, MoreSheet, UnsavedSheet } from "./Sheets";
import type { Seat } from "./seat";

/** The actions, where a thumb is. It turns into the question box, until the question is sent. */
export function StepDock({ seat, toCode }: { seat: Seat; toCode: () => void }) {
  const { coach, view, action } = seat;
  const { question = "" } = seat.typed;
  const [asking, setAsking] = useState(question !== "");
  const [more, setMore] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const next = () => (isUnsaved(seat) ? setLeaving(true) : goOn(seat, "next"));
  const dock = useRef<HTMLDivElement>(null);
  const wasAsking = useRef(asking);
  useLayoutEffect(() => {
    if (asking !== wasAsking.current) dock.current?.querySelector<HTMLElement>("textarea, .ask")?.focus();
    wasAsking.current = asking;
  }, [asking]);
  const send = () =>
    question.trim() && action.perform(() => ask(coach, view, question).then(() => setAsking(false)));

  return (
    <div class="dock" ref={dock}>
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
            onChange={(text) => seat.note({ question: text })}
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
            disabled={!view.step?.hints_left || view.step.passed || seat.awaits("hint")}
            onClick={() => seat.send({ action: "hint" })}
          >
            <Lightbulb /> Hint
          </button>
          <Onward seat={seat} toCode={toCode} next={next} />
        </>
      )}
      {more && <MoreSheet seat={seat} onClose={() => setMore(false)} />}
      {leaving && <UnsavedSheet seat={seat} how="next" onClose={() => setLeaving(false)} />}
    </div>
  );
}

function Onward({ seat, toCode, next }: { seat: Seat; toCode: () => void; next: () => void }) {
  const { step, can_go_on, teacher } = seat.view;
  if (can_go_on || !step || step.passed) {
    return (
      <button
        key="next"
        type="button"
        class={step?.why ? "button onward" : "button primary"}
        disabled={!can_go_on || seat.awaits("next", "skip")}
        onClick={next}
      >
        {step || !can_go_on ? "Next" : teacher === "agent" ? "Ask for a step" : "Try again"} <ArrowRight />
      </button>
    );
  }
  if (isInWords(step)) {
    return (
      <button
        key="submit"
        type="submit"
        form={WORDS_FORM}
        class="button primary"
        disabled={!workOn(seat, step).ready}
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
