import { ArrowRight } from "lucide-preact";
import { nextProblem } from "../../model/next";
import type { Sitting } from "../../model/sitting";
import { useCoach } from "../context";
import { problemLink } from "../route";
import { STEPS, stepName } from "../words";

/** Sessions to go back to; with none, the problem to do next. */
export function InProgress() {
  const coach = useCoach();
  const { sessions } = coach.cache.index.value;
  const slugs = new Set([...coach.outbox.entries.value, ...sessions].map(({ slug }) => slug));
  const open = [...slugs]
    .map((slug) => coach.sitting(slug))
    .filter((each) => each.live || each.refused.length);
  if (!open.length) return <UpNext />;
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
  const { slug, title, step, kind, live, pending, refused } = sitting;
  return (
    <a class="card resume" href={problemLink(slug)}>
      <strong>{title}</strong>
      <span class="quiet">
        {live ? `Step ${step} of 5 · ${stepName(step, kind)}` : "Ended"}
        {pending.length > 0 && ` · ${pending.length} waiting`}
        {refused.length > 0 && <span class="bad-text"> · {refused.length} refused</span>}
      </span>
      <span class="meter">
        {STEPS.map((n) => (
          <i key={n} class={n < step ? "passed" : n === step ? "open" : "locked"} />
        ))}
      </span>
      <ArrowRight />
    </a>
  );
}

function UpNext() {
  const { cache } = useCoach();
  const next = nextProblem(cache);
  if (!next) return null;
  const isNew = Object.keys(cache.index.value.status).length === 0;
  return (
    <section class="welcome stack" aria-labelledby="welcome">
      <h2 id="welcome">{isNew ? "Work it out yourself" : "Ready for the next one?"}</h2>
      <p>
        Say what the solution must do, find the tool that does it, then write the code. The coach grades each
        of the five steps, and hints without telling.
      </p>
      <a class="button" href={problemLink(next.slug)}>
        {isNew ? "Begin with" : "Open"} {next.title} <ArrowRight />
      </a>
    </section>
  );
}
