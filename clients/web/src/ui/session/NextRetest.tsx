import { daysBetween } from "../../model/days";
import { plannedRetests } from "../../model/next";
import { useCoach } from "../context";
import { dayName } from "../labels";

/** Says when the problem's next re-test is. If there is none, it shows `otherwise`. */
export function NextRetest({ slug, otherwise }: { slug: string; otherwise?: string }) {
  const coach = useCoach();
  const next = plannedRetests(coach).find((each) => each.slug === slug);
  if (!next) return otherwise ? <p>{otherwise}</p> : null;
  const days = daysBetween(coach.presence.today.value, next.due);
  const when =
    days <= 0 ? "due now" : `${days === 1 ? "tomorrow" : `in ${days} days`}, on ${dayName(next.due)}`;
  return (
    <p>
      Re-test {next.stage} of 2 is {when}.
    </p>
  );
}
