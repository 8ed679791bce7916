/** A session's messages as the page shows them. The relay writes them for clients that know only text. */

import type { Message } from "../protocol";
import type { SessionState } from "./sessionState";

/** Why a run was refused. The relay's own text says to send `req:`, which is how a terminal answers step 2. */
export function whyNotRun({ interview }: SessionState): string {
  return interview
    ? "Code comes after the plan. Give your plan, then run the code again."
    : "Code comes after step 2. Finish that step, then run the code again.";
}

export function conversation(state: SessionState): SessionState["messages"] {
  const { messages, view, live } = state;
  const open = view?.check;
  /** The open check has a card of its own, and one that was asked again is shown where it was answered. */
  const isRepeat = ({ kind, text }: Message, n: number) =>
    kind === "check" &&
    ((open && [open.question, ...open.options].every((part) => text.includes(part))) ||
      // The message may come before the view that opens its check.
      (live && n === messages.length - 1) ||
      messages.slice(n + 1).some(([, later]) => later.kind === "check" && later.text === text));
  const shown = messages.filter(([, message], n) => !isRepeat(message, n));

  // The relay sends the standing last, which suits a terminal. On a page it goes above the key, which is long.
  const place = (kind: string) => shown.findIndex(([, message]) => message.kind === kind);
  const [key, standing] = [place("key"), place("standing")];
  if (key >= 0 && standing > key) shown.splice(key, 0, ...shown.splice(standing, 1));
  return shown.map(([key, each]) => [
    key,
    each.kind === "refused" ? { ...each, text: whyNotRun(state) } : each,
  ]);
}
