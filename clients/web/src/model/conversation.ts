/** A session's messages as the page shows them. The relay writes them for clients that know only text. */

import type { Message } from "../protocol";
import type { Sitting } from "./sitting";

/** Why a run was refused. The relay's own text says to send `req:`, which is how a terminal answers step 2. */
export function whyNotRun({ interview }: Sitting): string {
  return interview
    ? "Code comes after your plan. Give it in the Coach pane, then run the code again."
    : "Code comes after step 2. Answer it in the Coach pane, then run the code again.";
}

export function conversation(sitting: Sitting): Sitting["messages"] {
  const { messages, view, live } = sitting;
  const open = view?.check;
  /** The open check has a card of its own, and one that was asked again is shown where it was answered. */
  const isRepeat = ({ kind, text }: Message, n: number) =>
    kind === "check" &&
    ((open && [open.question, ...open.options].every((part) => text.includes(part))) ||
      // The message may come before the view that opens its check.
      (live && n === messages.length - 1) ||
      messages.slice(n + 1).some(([, later]) => later.kind === "check" && later.text === text));
  const shown = messages.filter(([, message], n) => !isRepeat(message, n));

  // The standing comes last, where a terminal's eye is. A page is read from the top, and the key is long.
  const place = (kind: string) => shown.findIndex(([, message]) => message.kind === kind);
  const [key, standing] = [place("key"), place("standing")];
  if (key >= 0 && standing > key) shown.splice(key, 0, ...shown.splice(standing, 1));
  return shown.map(([key, each]) => [
    key,
    each.kind === "refused" ? { ...each, text: whyNotRun(sitting) } : each,
  ]);
}
