/** How this device's code and the relay's draft are reconciled. No edit is dropped unless the learner says so. */

import type { Draft } from "../protocol";

export interface LocalDraft {
  slug: string;
  /** Null until there is any, when the starter is shown. */
  code: string | null;
  /** The relay's version that `code` grew from, and that version's text. */
  base: number;
  baseCode: string | null;
  /** A later version from elsewhere that clashes with edits made here. */
  theirs: Draft | null;
  /** True if it was last saved after the session had ended, so that no other device has shown it. */
  late?: boolean;
}

export type Choice = "mine" | "theirs" | "both";

export const NO_DRAFT: LocalDraft = { slug: "", code: null, base: 0, baseCode: null, theirs: null };

export function hasEdits(local: LocalDraft): boolean {
  return local.code !== local.baseCode;
}

/** Whether the learner would lose work if this were deleted. */
export function isUnsent(local: LocalDraft): boolean {
  return hasEdits(local) || Boolean(local.late);
}

function rebased(local: LocalDraft, { version, code }: Pick<Draft, "version" | "code">): LocalDraft {
  return { ...local, base: version, baseCode: code, theirs: null };
}

export function received(local: LocalDraft, remote: Draft, dev: string): LocalDraft {
  if (remote.version <= Math.max(local.base, local.theirs?.version ?? 0)) return local;
  // This device's own save may be echoed before its result, and typing has gone on since.
  if (remote.dev === dev) return { ...rebased(local, remote), code: local.code ?? remote.code };
  if (!hasEdits(local) || local.code === remote.code) return { ...rebased(local, remote), code: remote.code };
  return { ...local, theirs: remote };
}

export function saved(local: LocalDraft, code: string, version: number, dev: string): LocalDraft {
  if (version < local.base) return local;
  const next = rebased(local, { code, version });
  // What looked like a clash may have been built on this very save.
  return local.theirs ? received(next, local.theirs, dev) : next;
}

export function resolved(local: LocalDraft, choice: Choice, comment: string): LocalDraft {
  const { theirs, code } = local;
  if (!theirs) return local;
  const both = `${code?.trimEnd()}\n\n${comment} From the other device:\n${theirs.code}`;
  return { ...rebased(local, theirs), code: { mine: code, theirs: theirs.code, both }[choice] };
}
