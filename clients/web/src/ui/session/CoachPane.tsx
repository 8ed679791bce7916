import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answer } from "../../model/actions";
import { conversation } from "../../model/conversation";
import { compose } from "../../model/notes";
import { awaitsGrade, type StartedSession } from "../../model/sessionState";
import { useCoach } from "../context";
import { CheckCard } from "../steps/Check";
import { ANSWER_FORM, StepCard } from "../steps/StepCard";
import { useAction } from "../useAction";
import { wide } from "../viewport";
import { ActionBar } from "./ActionBar";
import { Ended } from "./Ended";
import { GradeOffer } from "./GradeOffer";
import { ChatMessage, Pending } from "./Messages";
import { DisputeCase } from "./Oracle";
import { Thinking, useThinking } from "./Thinking";
import { Refused, UnsentWork } from "./UnsentWork";
import { Warnings } from "./Warnings";

/**
 * Brings the newest thing into view from its top, so that a long reply, or one in parts, is read from its start.
 * A verdict on a choice, and an offer to grade, are read from the message that they are about.
 */
function useScrollToNewest(hidden: boolean, news: string) {
  const thread = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const all = [...(thread.current?.querySelectorAll<HTMLElement>(".message, .unsent") ?? [])];
    const last = all.at(-1);
    const newest = all.find(({ dataset }) => dataset.at && dataset.at === last?.dataset.at) ?? last;
    const before = newest && all[all.indexOf(newest) - 1];
    const isAbout = before?.matches(".choice-made") || thread.current?.querySelector(".grade-offer");
    const first = before && isAbout ? before : newest;
    if (first && !hidden) thread.current?.scrollTo({ top: first.offsetTop - 10 });
  }, [hidden, news]);
  return thread;
}

export function CoachPane({
  state,
  hidden,
  toCode,
}: {
  state: StartedSession;
  hidden: boolean;
  toCode: () => void;
}) {
  const coach = useCoach();
  const action = useAction();
  const { messages, pending, refused, live, session, kind, view } = state;
  const thinking = useThinking(state);
  const news = [
    messages.length,
    pending.length,
    refused.length,
    state.step,
    view?.check_id,
    view?.offer?.text,
  ];
  const thread = useScrollToNewest(hidden, news.join());

  // While step 1 waits for its grade, the learner may choose to get on with step 2.
  const [wantsAhead, setWantsAhead] = useState(false);
  const { fields } = coach.notes.of(session).value;
  const begun = wantsAhead || awaitsGrade(state, 2) || Boolean(compose(2, kind, fields[2]));
  const step = state.step === 1 && awaitsGrade(state, 1) && begun ? 2 : state.step;
  const waiting = awaitsGrade(state, step);
  const ready = !waiting && Boolean(compose(step, kind, fields[step]));
  const goAhead =
    step === 1 && !state.interview ? () => setWantsAhead(true) : step < 3 && !wide.value ? toCode : undefined;
  const submit = () => ready && action.perform(() => answer(coach, state, step));

  // At step 2 a check can be put aside for one more try in the learner's own words.
  const thisTry = `${view?.check_id} ${view?.steps[1]?.attempts}`;
  const [putAside, setPutAside] = useState<string>();
  const check = putAside === thisTry ? undefined : view?.check;
  const backToCheck = view?.check ? () => setPutAside(undefined) : undefined;

  function card() {
    if (!live) return state.takesInput && <Ended state={state} />;
    if (check) return <CheckCard state={state} check={check} />;
    return (
      <StepCard
        key={step}
        state={state}
        step={step}
        onSubmit={submit}
        onAhead={goAhead}
        onCheck={backToCheck}
      />
    );
  }

  function mainButton() {
    if (check) {
      return (
        step === 2 && (
          <button
            key="words"
            type="button"
            class="button own-words"
            disabled={waiting}
            onClick={() => setPutAside(thisTry)}
          >
            Use my own words
          </button>
        )
      );
    }
    if (live && step !== 4) {
      return (
        <button type="submit" form={ANSWER_FORM} class="button primary" disabled={!ready}>
          Submit
        </button>
      );
    }
    return (
      !wide.value && (
        <button type="button" class="button primary" onClick={toCode}>
          Write code
        </button>
      )
    );
  }

  return (
    <section class="pane coach-pane" aria-label="Coach" hidden={hidden}>
      <Warnings session={session} />
      <div class="scrolls thread" ref={thread} tabIndex={0}>
        <div class="log" role="log" aria-label="Conversation">
          {conversation(state).map(([key, message]) => (
            <ChatMessage key={key} message={message} view={view} />
          ))}
        </div>
        <GradeOffer state={state} />
        <DisputeCase state={state} />
        {pending.map((entry) => (
          <Pending key={entry.request.rid} entry={entry} heard={thinking} />
        ))}
        <Thinking state={state} />
        {refused.map((entry) => (
          <Refused key={entry.request.rid} entry={entry} state={state} />
        ))}
        <UnsentWork state={state} />
        {card()}
      </div>
      {!state.takesInput && <Ended state={state} />}
      {state.takesInput && (
        <ActionBar state={state} action={action}>
          {mainButton()}
        </ActionBar>
      )}
    </section>
  );
}
