import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answer } from "../../model/actions";
import { compose } from "../../model/notes";
import { awaitsGrade, type Started } from "../../model/sitting";
import { useCoach } from "../context";
import { ANSWER_FORM, StepCard } from "../steps/StepCard";
import { useAction } from "../useAction";
import { wide } from "../viewport";
import { Dock } from "./Dock";
import { Ended } from "./Ended";
import { Overtaken, Refused } from "./Kept";
import { Pending, Said } from "./Messages";
import { DisputeCase } from "./Oracle";
import { Thinking, useThinking } from "./Thinking";

/** Brings the newest thing into view from its top, so that a long reply, or one in parts, is read from its start. */
function useFollow(hidden: boolean, news: string) {
  const thread = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const all = [...(thread.current?.querySelectorAll<HTMLElement>(".message, .kept") ?? [])];
    const last = all.at(-1);
    const newest = all.find(({ dataset }) => dataset.at && dataset.at === last?.dataset.at) ?? last;
    if (newest && !hidden) thread.current?.scrollTo({ top: newest.offsetTop - 10 });
  }, [hidden, news]);
  return thread;
}

export function CoachPane({
  sitting,
  hidden,
  toCode,
}: {
  sitting: Started;
  hidden: boolean;
  toCode: () => void;
}) {
  const coach = useCoach();
  const action = useAction();
  const { messages, pending, refused, live, session, kind } = sitting;
  const thinking = useThinking(sitting);
  const thread = useFollow(hidden, [messages.length, pending.length, refused.length, sitting.step].join());

  // While step 1 waits for its grade, the learner may choose to get on with step 2.
  const [wantsAhead, setWantsAhead] = useState(false);
  const { fields } = coach.notes.of(session).value;
  const begun = wantsAhead || awaitsGrade(sitting, 2) || Boolean(compose(2, kind, fields[2]));
  const step = sitting.step === 1 && awaitsGrade(sitting, 1) && begun ? 2 : sitting.step;
  const waiting = awaitsGrade(sitting, step);
  const ready = !waiting && Boolean(compose(step, kind, fields[step]));
  const goAhead =
    step === 1 && !sitting.interview
      ? () => setWantsAhead(true)
      : step < 3 && !wide.value
        ? toCode
        : undefined;
  const submit = () => ready && action.perform(() => answer(coach, sitting, step));

  return (
    <section class="pane coach-pane" aria-label="Coach" hidden={hidden}>
      <div class="scrolls thread" ref={thread} tabIndex={0}>
        <div class="log" role="log" aria-label="Conversation">
          {messages.map(([key, message]) => (
            <Said key={key} message={message} view={sitting.view} />
          ))}
        </div>
        <DisputeCase sitting={sitting} />
        {pending.map((entry) => (
          <Pending key={entry.request.rid} entry={entry} heard={thinking} />
        ))}
        <Thinking sitting={sitting} />
        {refused.map((entry) => (
          <Refused key={entry.request.rid} entry={entry} sitting={sitting} />
        ))}
        <Overtaken sitting={sitting} />
        {live ? (
          <StepCard key={step} sitting={sitting} step={step} onSubmit={submit} onAhead={goAhead} />
        ) : (
          sitting.listening && <Ended sitting={sitting} />
        )}
      </div>
      {!sitting.listening && <Ended sitting={sitting} />}
      {sitting.listening && (
        <Dock sitting={sitting} action={action}>
          {live && step !== 4 ? (
            <button type="submit" form={ANSWER_FORM} class="button primary" disabled={!ready}>
              Submit
            </button>
          ) : (
            !wide.value && (
              <button type="button" class="button primary" onClick={toCode}>
                Write code
              </button>
            )
          )}
        </Dock>
      )}
    </section>
  );
}
