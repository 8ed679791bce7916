/** Work that was typed for a problem's earlier session, and did not reach it before it ended. */

import { isStartRef } from "../protocol";
import type { Coach } from "./coach";
import { isUnsent } from "./draft";
import { isDue } from "./next";
import { compose, unsent, withFields } from "./notes";
import { textOf } from "./outbox";
import type { Started } from "./sitting";
import type { PerSession } from "./stored";

export interface Leftover {
  key: string;
  text: string;
  isCode: boolean;
  discard(): void;
}

/** Whether earlier work would spoil a re-test: one that is under way, or one that is due and is the next thing. */
export function mustStayCold(coach: Coach, { cold, live, slug }: Started): boolean {
  return cold || (!live && isDue(coach, slug));
}

export function leftovers(coach: Coach, sitting: Started): Leftover[] {
  // Code that a refusal holds is in sight already.
  const refused = new Set(sitting.refused.map(({ request }) => textOf(request)));
  return [...code(coach, sitting).filter(({ text }) => !refused.has(text)), ...prose(coach, sitting)];
}

/** For when the learner has dealt with the same code in a refusal. */
export function discardCode(coach: Coach, sitting: Started, text: string): void {
  for (const each of code(coach, sitting)) if (each.text === text) each.discard();
}

/** It goes below whatever has been written there since. */
export function putInEditor({ drafts }: Coach, { session, slug, starter }: Started, text: string): void {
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

function code({ drafts }: Coach, { session, slug }: Started): Leftover[] {
  return earlier(drafts.local, session).flatMap(([old, draft]) =>
    draft.slug === slug && draft.code?.trim() && isUnsent(draft)
      ? { key: old, text: draft.code, isCode: true, discard: () => drafts.local.forget(old) }
      : [],
  );
}

function prose({ notes, cache }: Coach, { session, slug, kind }: Started): Leftover[] {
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
