import { ChevronDown, RotateCcw } from "lucide-preact";
import { daysBetween } from "../../model/days";
import { dueRetests, plannedRetests } from "../../model/next";
import { useCoach } from "../context";
import { dayName } from "../labels";
import { retestLink } from "../route";
import { Reminders } from "./Reminders";

function dueSince(days: number): string {
  return ["Due today", "Due yesterday"][days] ?? `Due ${days} days ago`;
}

/** Titles only: the cluster's name would give the approach away. */
export function Retests() {
  const coach = useCoach();
  const progress = coach.cache.progress.value;
  if (!progress) return null;
  const today = coach.presence.today.value;
  const due = dueRetests(coach);
  const later = plannedRetests(coach).filter(({ due }) => due > today);
  return (
    <section class="card listing" aria-labelledby="retests">
      <header>
        <h2 id="retests">Re-tests</h2>
        <span class="quiet">{due.length || "None"} due</span>
      </header>
      {!progress.retests.length && (
        <p class="aside quiet">Each problem that you solve comes back 3 and 10 days later.</p>
      )}
      {due.length > 0 && (
        <ul aria-label="Due">
          {due.map(({ slug, title, stage, due }) => (
            <li key={`${slug} ${stage}`}>
              <a href={retestLink(slug)}>
                <RotateCcw class="mark-live" />
                <span class="name">
                  {title}{" "}
                  <span class="quiet below">{`${dueSince(daysBetween(due, today))} · re-test ${stage} of 2`}</span>
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {later[0] && (
        <details class="later">
          <summary>
            <span>
              {later.length} coming up, from {dayName(later[0].due)}
            </span>
            <ChevronDown />
          </summary>
          <ul class="quiet" aria-label="Coming up">
            {later.map(({ slug, title, stage, due }) => (
              <li key={`${slug} ${stage}`}>
                {title} <time dateTime={due}>{dayName(due)}</time>
              </li>
            ))}
          </ul>
        </details>
      )}
      <Reminders status={progress.reminders} />
    </section>
  );
}
