import { ArrowRight } from "lucide-preact";
import { inLesson } from "../../model/lessons";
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
  const open = [...slugs]
    .filter(Boolean)
    .map((slug) => coach.sitting(slug))
    .filter((each) => each.live || each.refused.length);
  if (!open.length) return null;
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
