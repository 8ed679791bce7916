import { signal } from "@preact/signals";

export type Route = { page: "home" } | { page: "problem"; slug: string } | { page: "pair" };

export const HOME = "#/";
export const PAIR = "#/pair";

/** A problem has at most one live session, so its address stays the same from before the start to the end. */
export function problemLink(slug: string): string {
  return `#/problem/${slug}`;
}

function current(): Route {
  const slug = /^#\/problem\/([\w-]+)$/.exec(location.hash)?.[1];
  if (slug) return { page: "problem", slug };
  return { page: location.hash === PAIR ? "pair" : "home" };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});
