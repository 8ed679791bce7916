import { ArrowRight } from "lucide-preact";
import { inLesson } from "../../model/lessons";
import { forgetFailedLookUp, isFailedLookUp } from "../../model/lookUps";
import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { problemLink } from "../route";
import { place, stepName, stepsOf } from "../words";

/** Sessions to go back to. */
export function InProgress() {
  const coach = useCoach();
  const { sessions } = coach.cache.index.value;
  const entries = coach.outbox.entries.value.filter((entry) => !inLesson(entry));
  const slugs = new Set([...entries, ...sessions].map(({ slug }) => slug));
  const all = [...slugs].filter(Boolean).map((slug) => coach.sitting(slug));
  const failed = all.filter((each) => isFailedLookUp(coach, each));
  const open = all.filter((each) => !failed.includes(each) && (each.live || each.refused.length));
  return (
    <>
      {failed.length > 0 && <FailedLookUps failed={failed} />}
      {open.length > 0 && <Continue open={open} />}
    </>
  );
}

/** Those whose refusal the learner did not stay to see, as when the start was queued with no network. */
function FailedLookUps({ failed }: { failed: Sitting[] }) {
  const coach = useCoach();
  const last = failed.at(-1) as Sitting;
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

function Continue({ open }: { open: Sitting[] }) {
  return (
    <section class="stack" aria-labelledby="continue">
      <h2 id="continue">Continue</h2>
      <ul class="resume-list">
        {open.map((sitting) => (
          <li key={sitting.slug}>
            <Resume sitting={sitting} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Resume({ sitting }: { sitting: Sitting }) {
  const { slug, title, step, live, retest, interview, session, pending, refused } = sitting;
  return (
    <a class="card resume" href={problemLink(slug)}>
      <strong>{title}</strong>
      <span class="quiet">
        {retest && "Re-test · "}
        {interview && "Interview · "}
        {live ? `${place(step, sitting)} · ${stepName(step, sitting)}` : session ? "Ended" : "Not started"}
        {pending.length > 0 && ` · ${pending.length} waiting`}
        {refused.length > 0 && <span class="bad-text"> · {refused.length} refused</span>}
      </span>
      <span class="meter">
        {stepsOf(sitting).map((n) => (
          <i key={n} class={n < step ? "passed" : n === step ? "open" : "locked"} />
        ))}
      </span>
      <ArrowRight />
    </a>
  );
}
