/** Signing in when the relay itself serves the app. */

import { access } from "../model/access";
import { stored } from "../model/stored";

const knownRelay = stored("served-by-relay", false);

/** One bundle is served by the relay and by Firebase Hosting. Only the relay has these routes. */
export async function servedByRelay(): Promise<boolean> {
  if (!knownRelay.value) {
    const response = await fetch("coach/heartbeat").catch(() => undefined);
    const isJson = response?.headers.get("Content-Type")?.startsWith("application/json") ?? false;
    knownRelay.value = isJson && response?.status !== 404;
  }
  return knownRelay.value;
}

/** Trades a ticket, the token, or a link that holds either, for a cookie that scripts cannot read. */
export async function logIn(pasted: string): Promise<void> {
  const secret = pasted.trim().replace(/^.*#login=|&to=.*/g, "");
  const wrong = new Error("That token or link is wrong, or has been used. Run “leetcode web” for a new one.");
  if (!/^[!-~]+$/.test(secret)) throw wrong;
  const init = { method: "POST", headers: { Authorization: `Bearer ${secret}` } };
  // The browser may have been signed out while the app was closed.
  const before = await fetch("coach/heartbeat").catch(() => undefined);
  const response = await fetch("coach/login", init).catch(() => {
    throw new Error("The coach is not answering. Run “leetcode web” to start it.");
  });
  if (!response.ok) throw wrong;
  if (before?.status === 401 || access.peek() === "lost") access.value = "renewed";
}
