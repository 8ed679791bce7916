/** What to do next, and what is due. */

import type { Retest, Suggestion } from "../wire";
import type { Coach } from "./coach";
import { ACCEPTED, chosenList, onceAccepted } from "./lists";
import { titleOf } from "./reference";
import { stored } from "./stored";

const skipped = stored("skipped", { day: "", slugs: [] as string[] });

/** One for each problem: its second re-test waits for its first, whatever the date. */
export function plannedRetests({ cache }: Coach): Retest[] {
  const all = cache.progress.value?.retests ?? [];
  const waits = new Set(all.filter(({ stage }) => stage === 1).map(({ slug }) => slug));
  return all.filter(({ slug, stage }) => stage === 1 || !waits.has(slug));
}

export function dueRetests(coach: Coach): Retest[] {
  return plannedRetests(coach).filter(({ due }) => due <= coach.presence.today.value);
}

export function isDue(coach: Coach, slug: string): boolean {
  return dueRetests(coach).some((each) => each.slug === slug);
}

/** Due re-tests by this device's date, since the relay may be asleep; then its choices; then the rest in order. */
function suggestions(coach: Coach): Suggestion[] {
  const { progress, pack, index } = coach.cache;
  const { status } = index.value;
  const list = chosenList(coach);
  const accepted = onceAccepted(coach);
  const titles = new Map(pack.value?.problems.map(({ slug, title }) => [slug, title]));
  const wantsAccepted = list?.name === ACCEPTED;
  const isNew = (slug: string) => wantsAccepted || !(accepted.has(slug) || status[slug]);
  const isWanted = ({ slug, why }: Suggestion) => !list || (why !== "new" && list.problems.includes(slug));
  const all: Suggestion[] = [
    ...dueRetests(coach).map(({ slug, title }) => ({ slug, title, why: "retest" as const, retest: true })),
    ...(progress.value?.next ?? []).filter(isWanted),
    ...(list?.problems ?? [...titles.keys()])
      .filter(isNew)
      .sort((a, b) => Number(status[a] === "done") - Number(status[b] === "done"))
      .map((slug) => ({
        slug,
        title: titles.get(slug) ?? titleOf(slug),
        why: wantsAccepted ? ("accepted" as const) : ("new" as const),
        retest: false,
      })),
  ];
  const starting = new Set(coach.outbox.entries.value.map(({ slug }) => slug));
  return all.filter(({ slug }) => status[slug] !== "live" && !starting.has(slug));
}

function skippedToday({ presence }: Coach): string[] {
  return skipped.value.day === presence.today.value ? skipped.value.slugs : [];
}

export function nextUp(coach: Coach, except?: string): Suggestion | undefined {
  const all = suggestions(coach).filter(({ slug }) => slug !== except);
  return all.find(({ slug }) => !skippedToday(coach).includes(slug)) ?? all[0];
}

/** For today. Skipping the last one goes round to the first. */
export function skip(coach: Coach, slug: string): void {
  const slugs = [...skippedToday(coach), slug];
  const anyLeft = suggestions(coach).some((each) => !slugs.includes(each.slug));
  skipped.value = { day: coach.presence.today.value, slugs: anyLeft ? slugs : [] };
}
