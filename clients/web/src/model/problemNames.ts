/** What a learner pastes to name a problem: a URL, slug, number or title. */

import type { Cache } from "./cache";

export function slugInUrl(text: string): string | undefined {
  return /\/problems\/([\w-]+)/i.exec(text)?.[1]?.toLowerCase();
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The slug, if this device knows the problem. Only the relay can find any other. */
export function knownSlug(text: string, cache: Cache): string | undefined {
  const problems = cache.pack.value?.problems ?? [];
  const inUrl = slugInUrl(text);
  const number = inUrl ? undefined : /^\s*#?(\d+)(?:\.?\s*$|\.\s)/.exec(text)?.[1];
  if (number) return problems.find((problem) => problem.number === Number(number))?.slug;
  const wanted = letters(inUrl ?? text);
  return [...problems, ...cache.index.value.sessions].find(
    ({ slug, title }) => letters(slug) === wanted || letters(title) === wanted,
  )?.slug;
}

/** What to ask the relay for. A link stays a link, which tells it that the problem exists, but loses its query. */
export function nameToSend(text: string): string {
  const link = /\S*\/problems\/[\w-]+/i.exec(text)?.[0];
  return link ? `${link}/` : text.trim();
}

/** A title made from what was typed, to show until the real one is known. */
export function guessTitle(text: string): string {
  if (/^\d+$/.test(text)) return `Problem ${text}`;
  const name = slugInUrl(text) ?? text;
  if (!/^[a-z\d-]+$/.test(name)) return name;
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
}
