/** Starts that were refused because the relay could not find or fetch the problem. */

import type { Coach } from "./coach";
import type { SessionState } from "./sessionState";

/** A refusal that holds the learner's work, such as a pasted statement, does not count as a failed look-up. */
export function isFailedLookUp(coach: Coach, { slug, problem, session, refused }: SessionState): boolean {
  return (
    !(problem || session || coach.statements.of(slug).value) &&
    refused.length > 0 &&
    refused.every(({ request }) => request.kind === "session_start")
  );
}

export function forgetFailedLookUp(coach: Coach, slug: string): void {
  if (isFailedLookUp(coach, coach.sessionState(slug))) coach.outbox.dismiss((entry) => entry.slug === slug);
}
