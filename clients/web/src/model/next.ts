import type { Problem } from "../wire";
import type { Cache } from "./cache";

/** The first problem in teaching order that is not done, looking first at those that follow `after`. */
export function nextProblem(cache: Cache, after?: string): Problem | undefined {
  const problems = cache.pack.value?.problems ?? [];
  const { status } = cache.index.value;
  const from = problems.findIndex(({ slug }) => slug === after) + 1;
  return [...problems.slice(from), ...problems.slice(0, from)].find(
    ({ slug }) => slug !== after && status[slug] !== "done",
  );
}
