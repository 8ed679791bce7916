/** The list that the learner works through on this device, if any. */

import type { ListTally } from "../protocol";
import type { Coach } from "./coach";
import { stored } from "./stored";

/** The name of the list of problems that LeetCode has accepted. */
const ACCEPTED = "accepted";

export const chosenName = stored("list", "");

export function lists({ cache }: Coach): ListTally[] {
  return (cache.progress.value?.lists ?? []).filter(({ total }) => total > 0);
}

export function chosenList(coach: Coach): ListTally | undefined {
  return lists(coach).find(({ name }) => name === chosenName.value);
}

export function onceAccepted(coach: Coach): Set<string> {
  return new Set(lists(coach).find(({ name }) => name === ACCEPTED)?.problems);
}
