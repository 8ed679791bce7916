import { ArrowRight } from "lucide-preact";
import { inLesson } from "../../model/lessons";
import { forgetFailedLookUp, isFailedLookUp } from "../../model/lookUps";
import type { SessionState } from "../../model/sessionState";
import { useCoach } from "../context";
import { stepName, stepPosition, stepsOf } from "../labels";
import { problemLink } from "../route";

/** Sessions to go back to. */
export function InProgress() {
  const coach = useCoach();
  const { sessions } = coach.cache.index.value;
  const entries = coach.outbox.entries.value.filter((entry) => !inLesson(entry));
  const slugs = new Set([...entries, ...sessions].map(({ slug }) => slug));
  const all = [...slugs].filter(Boolean).map((slug) => coach.sessionState(slug));
  const failed = all.filter((each) => isFailedLookUp(coach, each));
  const open = all.filter((each) => !failed.includes(each) && (each.live || each.refused.length));
  return (
    <>
      {failed.length > 0 && <FailedLookUps failed={failed} />}
      {open.length > 0 && <Continue open={open} />}
    </>
  );
}

/** Failed look-ups whose refusal the learner has not seen, as when the start was queued with no network. */
function FailedLookUps({ failed }: { failed: SessionState[] }) {
  const coach = useCoach();
  const last = failed.at(-1) as SessionState;
  const dismiss = () => {
    for (const { slug } of failed) forgetFailedLookUp(coach, slug);
  };
  return (
    <p class="not-found" role="status">
      <span>
        Could not open <a href={problemLink(last.slug)}>{last.title}</a>
        {failed.length > 1 && ` and ${failed.length - 1} more`}.
      </span>
      <button type="button" class="button small plain" onClick={dismiss}>
        Dismiss
      </button>
    </p>
  );
}

function Continue({ open }: { open: SessionState[] }) {
  return (
    <section class="stack" aria-labelledby="continue">
      <h2 id="continue">Continue</h2>
      <ul class="resume-list">
        {open.map((state) => (
          <li key={state.slug}>
            <Resume state={state} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Resume({ state }: { state: SessionState }) {
  const { slug, title, step, live, retest, interview, session, pending, refused } = state;
  return (
    <a class="card resume" href={problemLink(slug)}>
      <strong>{title}</strong>
      <span class="quiet">
        {retest && "Re-test · "}
        {interview && "Interview · "}
        {live ? `${stepPosition(step, state)} · ${stepName(step, state)}` : session ? "Ended" : "Not started"}
        {pending.length > 0 && ` · ${pending.length} waiting`}
        {refused.length > 0 && <span class="bad-text"> · {refused.length} refused</span>}
      </span>
      <span class="meter">
        {stepsOf(state).map((n) => (
          <i key={n} class={n < step ? "passed" : n === step ? "open" : "locked"} />
        ))}
      </span>
      <ArrowRight />
    </a>
  );
}
