/** Work that was typed for a problem's earlier session, and did not reach it before it ended. */

import { isStartRef } from "../protocol";
import type { Coach } from "./coach";
import { isUnsent } from "./draftMerge";
import { isDue } from "./next";
import { compose, unsent, withFields } from "./notes";
import { textOf } from "./outbox";
import type { StartedSession } from "./sessionState";
import type { PerSession } from "./stored";

export interface EarlierWork {
  key: string;
  text: string;
  isCode: boolean;
  discard(): void;
}

/** Whether earlier work would spoil a re-test: one that is under way, or one that is due and is the next thing. */
export function wouldSpoilRetest(coach: Coach, { hidesEarlierWork, live, slug }: StartedSession): boolean {
  return hidesEarlierWork || (!live && isDue(coach, slug));
}

export function earlierWork(coach: Coach, state: StartedSession): EarlierWork[] {
  // Code from a refused request is already shown with its refusal.
  const refused = new Set(state.refused.map(({ request }) => textOf(request)));
  return [...code(coach, state).filter(({ text }) => !refused.has(text)), ...prose(coach, state)];
}

/** Drops earlier code that the learner has already dealt with in a refusal. */
export function discardCode(coach: Coach, state: StartedSession, text: string): void {
  for (const each of code(coach, state)) if (each.text === text) each.discard();
}

/** Adds the text to the editor, below whatever has been written there since. */
export function putInEditor(
  { drafts }: Coach,
  { session, slug, starter }: StartedSession,
  text: string,
): void {
  const present = (drafts.local.of(session).peek().code ?? "").trimEnd();
  if (present === text.trimEnd()) return;
  drafts.edit(session, slug, present && present !== starter.trimEnd() ? `${present}\n\n${text}` : text);
}

function earlier<T>(holder: PerSession<T>, current: string): [session: string, value: T][] {
  return holder
    .sessions()
    .filter((each) => (each < current || isStartRef(each)) && holder.of(each) !== holder.of(current))
    .sort()
    .map((each) => [each, holder.of(each).value]);
}

function code({ drafts }: Coach, { session, slug }: StartedSession): EarlierWork[] {
  return earlier(drafts.local, session).flatMap(([old, draft]) =>
    draft.slug === slug && draft.code?.trim() && isUnsent(draft)
      ? { key: old, text: draft.code, isCode: true, discard: () => drafts.local.forget(old) }
      : [],
  );
}

function prose({ notes, cache }: Coach, { session, slug, kind }: StartedSession): EarlierWork[] {
  return earlier(notes, session).flatMap(([old, typed]) => {
    if ((typed.slug ?? cache.index.value.sessions.find(({ id }) => id === old)?.slug) !== slug) return [];
    const held = notes.of(old);
    const answers = unsent(typed).map((step) => ({
      key: `${old} ${step}`,
      text: compose(step, kind, typed.fields[step]),
      isCode: false,
      discard() {
        held.value = withFields(held.peek(), step, []);
      },
    }));
    const message = {
      key: `${old} message`,
      text: typed.message,
      isCode: false,
      discard() {
        held.value = { ...held.peek(), message: "" };
      },
    };
    return [...answers, message].filter(({ text }) => text.trim());
  });
}
