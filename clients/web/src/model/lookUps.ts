/** Starts that were refused because the relay could not find or fetch the problem. */

import type { Coach } from "./coach";
import type { Sitting } from "./sitting";

/** One with a pasted statement, or with other refused text, holds the learner's work and is more than that. */
export function isFailedLookUp(coach: Coach, { slug, problem, session, refused }: Sitting): boolean {
  return (
    !(problem || session || coach.statements.of(slug).value) &&
    refused.length > 0 &&
    refused.every(({ request }) => request.kind === "session_start")
  );
}

export function forgetFailedLookUp(coach: Coach, slug: string): void {
  if (isFailedLookUp(coach, coach.sitting(slug))) coach.outbox.dismiss((entry) => entry.slug === slug);
}
