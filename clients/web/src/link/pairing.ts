import { access } from "../model/access";
import { stored } from "../model/stored";

export interface Project {
  apiKey: string;
  databaseURL: string;
  root: string;
  authEmulator?: string;
  /** The SDK files a sign-in under its app's name. A fresh name lets a failed pairing leave the old one whole. */
  appName: string;
}

export interface Invitation {
  project: Project;
  secret: string;
}

export const paired = stored<Project | null>("paired", null);

const FIREBASE = /^https:\/\/[a-z0-9.-]+\.(firebaseio\.com|firebasedatabase\.app)\/?$/;
const LOOPBACK = /^http:\/\/(127\.0\.0\.1|localhost):\d+\/?(\?ns=[\w-]+)?$/;

/** Reads the link that `leetcode pair` shows, or only its code. Null if it is neither. */
export function readInvitation(pasted: string): Invitation | null {
  // A terminal may have wrapped the link.
  const code = pasted.replace(/\s/g, "").replace(/^.*#pair=/, "");
  try {
    const bytes = Uint8Array.from(atob(code.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
    const { k, d, r, s, a } = JSON.parse(new TextDecoder().decode(bytes));
    const sound =
      [k, d, r, s].every((field) => typeof field === "string") &&
      /^[\w-]+$/.test(s) &&
      (FIREBASE.test(d) || LOOPBACK.test(d)) &&
      (!a || LOOPBACK.test(a));
    const project = { apiKey: k, databaseURL: d, root: r, authEmulator: a, appName: crypto.randomUUID() };
    return sound ? { project, secret: s } : null;
  } catch {
    return null;
  }
}

export async function pair(pasted: string): Promise<void> {
  const invitation = readInvitation(pasted);
  if (!invitation) throw new Error("That is not a pairing link. Copy all of what “leetcode pair” shows.");
  const { redeem } = await import("./firebase");
  await redeem(invitation);
  // The last pairing may have been revoked while the app was closed, or be with another database.
  access.value = "renewed";
  paired.value = invitation.project;
}
