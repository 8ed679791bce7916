/** What to do next, and what is due. */

import type { PlannedRetest, Suggestion } from "../protocol";
import type { Coach } from "./coach";
import { chosenList } from "./lists";
import { guessTitle } from "./problemNames";
import { stored } from "./stored";

const skipped = stored("skipped", { day: "", slugs: [] as string[] });

/** One for each problem: its second re-test waits for its first, whatever the date. */
export function plannedRetests({ cache }: Coach): PlannedRetest[] {
  const all = cache.progress.value?.retests ?? [];
  const waits = new Set(all.filter(({ stage }) => stage === 1).map(({ slug }) => slug));
  return all.filter(({ slug, stage }) => stage === 1 || !waits.has(slug));
}

export function dueRetests(coach: Coach): PlannedRetest[] {
  return plannedRetests(coach).filter(({ due }) => due <= coach.presence.today.value);
}

export function isDue(coach: Coach, slug: string): boolean {
  return dueRetests(coach).some((each) => each.slug === slug);
}

/** The relay's queue for the chosen list. Re-tests go by this device's date, since the relay may have slept since. */
function suggestions(coach: Coach): Suggestion[] {
  const { progress, pack, index } = coach.cache;
  const { next = [], retests = [] } = progress.value ?? {};
  const list = chosenList(coach);
  const isListed = ({ slug }: { slug: string }) => !list || list.problems.includes(slug);
  const known = [...(pack.value?.problems ?? []), ...index.value.sessions, ...retests, ...next];
  const titles = new Map(known.map(({ slug, title }) => [slug, title]));
  // Progress that was cached by version 0.1.0 has only `next`.
  const queue =
    (list ?? progress.value)?.queue ?? next.filter(isListed).map(({ slug, why }) => [slug, why] as const);
  const due = dueRetests(coach).filter(isListed);
  const starting = new Set(coach.outbox.entries.value.map(({ slug }) => slug));
  return [...due.map(({ slug }) => [slug, "retest"] as const), ...queue]
    .filter(([slug]) => index.value.status[slug] !== "live" && !starting.has(slug))
    .map(([slug, why]) => ({
      slug,
      title: titles.get(slug) ?? guessTitle(slug),
      why,
      retest: why === "retest",
    }));
}

function skippedToday({ presence }: Coach): string[] {
  return skipped.value.day === presence.today.value ? skipped.value.slugs : [];
}

export function nextUp(coach: Coach, except?: string): Suggestion | undefined {
  const all = suggestions(coach).filter(({ slug }) => slug !== except);
  return all.find(({ slug }) => !skippedToday(coach).includes(slug)) ?? all[0];
}

/** A skip lasts for the day. Skipping the last suggestion goes round to the first. */
export function skip(coach: Coach, slug: string): void {
  const slugs = [...skippedToday(coach), slug];
  const anyLeft = suggestions(coach).some((each) => !slugs.includes(each.slug));
  skipped.value = { day: coach.presence.today.value, slugs: anyLeft ? slugs : [] };
}
