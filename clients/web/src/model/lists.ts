/** The list that the learner works through on this device, if any. */

import type { List } from "../wire";
import type { Coach } from "./coach";
import { stored } from "./stored";

/** Of the problems that LeetCode has accepted. */
export const ACCEPTED = "accepted";

export const chosenName = stored("list", "");

export function lists({ cache }: Coach): List[] {
  return (cache.progress.value?.lists ?? []).filter(({ total }) => total > 0);
}

export function chosenList(coach: Coach): List | undefined {
  return lists(coach).find(({ name }) => name === chosenName.value);
}

export function onceAccepted(coach: Coach): Set<string> {
  return new Set(lists(coach).find(({ name }) => name === ACCEPTED)?.problems);
}
