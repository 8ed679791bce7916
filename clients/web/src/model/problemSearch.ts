/** Finding problems in the pack. Nothing here looks at a technique, since a match would give it away. */

import type { ProblemPreview } from "../protocol";

export function byNumber(a: ProblemPreview, b: ProblemPreview): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.number ?? last) - (b.number ?? last) || a.title.localeCompare(b.title, "en");
}

/** The problems that have every word of the query. The one that it names is first, then those that begin with it. */
export function searchProblems(
  problems: ProblemPreview[],
  query: string,
  named: string | undefined,
): ProblemPreview[] {
  const words = query.toLowerCase().trim().split(/\s+/);
  const phrase = words.join(" ");
  const hasWords = ({ number, title, slug, difficulty, kind }: ProblemPreview) => {
    const text = [number, title, slug, difficulty, kind === "sql" ? kind : ""].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const rank = ({ slug, number, title }: ProblemPreview) => {
    if (slug === named) return 0;
    if ([title.toLowerCase(), slug, `${number ?? ""}`].some((name) => name.startsWith(phrase))) return 1;
    return title.toLowerCase().includes(phrase) ? 2 : 3;
  };
  return problems
    .filter((each) => each.slug === named || hasWords(each))
    .sort((a, b) => rank(a) - rank(b) || byNumber(a, b));
}
