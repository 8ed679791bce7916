import { signal } from "@preact/signals";

export type Route =
  | { page: "home" }
  | { page: "problem" | "retest"; slug: string }
  | { page: "lesson"; id: string }
  | { page: "pair" };

export const HOME = "#/";
export const PAIR = "#/pair";

/**
 * A problem has at most one live session, so its address stays the same from before the start to the end.
 * One that only the relay can find goes by the URL, number or title that was pasted, until it is started.
 */
export function problemLink(slug: string): string {
  return `#/problem/${encodeURIComponent(slug)}`;
}

/** Opening it starts or resumes the re-test. The service worker makes the same link. */
export function retestLink(slug: string): string {
  return `#/retest/${encodeURIComponent(slug)}`;
}

export function lessonLink(id: string): string {
  return `#/lesson/${id}`;
}

function current(): Route {
  const lesson = /^#\/lesson\/(l\w{1,40})\/?$/i.exec(location.hash)?.[1];
  if (lesson) return { page: "lesson", id: lesson.toLowerCase() };
  const [, page, name] = /^#\/(problem|retest)\/(.+)$/.exec(location.hash) ?? [];
  try {
    if (name) return { page: page === "retest" ? "retest" : "problem", slug: decodeURIComponent(name) };
  } catch {
    // The address has a broken escape, so the home page is shown.
  }
  return { page: location.hash === PAIR ? "pair" : "home" };
}

export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});
