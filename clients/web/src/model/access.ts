/** What happens to a device's data when it is revoked or signed out. */

import type { Failure } from "../protocol";
import type { Coach } from "./coach";
import { isUnsent } from "./draftMerge";
import { onlyUnsent } from "./notes";
import { textOf } from "./outbox";
import { stored } from "./stored";

/** It is stored, so that a reload with no network does not open the app. "renewed" lasts until the app next opens. */
export const access = stored<"granted" | "lost" | "renewed">("access", "granted");

const WITHDRAWN: Failure = {
  ok: false,
  code: "revoked",
  error: "This device was signed out before an answer came.",
  retry: false,
};

/**
 * Deletes everything of which the relay has a copy. Work that exists only here stays. A new sign-in does not send
 * it, because whoever queued it may not be the learner.
 */
export function keepOnlyUnsentWork({ cache, outbox, notes, drafts, lessons }: Coach): void {
  cache.clear();
  for (const { request, result } of outbox.entries.peek()) {
    const holdsWork = Boolean(textOf(request)) || "code" in request.body;
    const isStillInEditor = request.kind === "draft_save" && !result;
    if (result?.ok || !holdsWork || isStillInEditor) outbox.remove(request.rid);
    else if (!result) outbox.update(request.rid, { result: WITHDRAWN });
  }
  for (const session of notes.sessions()) notes.of(session).amend(onlyUnsent);
  // With the cache gone, these are only the drafts that were never run.
  const unrun = lessons.draftIds();
  for (const session of drafts.local.sessions()) {
    if (!unrun.includes(session) && !isUnsent(drafts.local.of(session).peek())) drafts.local.forget(session);
  }
}
