import { deleteApp, FirebaseError } from "@firebase/app";
import { signInWithCustomToken } from "@firebase/auth";
import { type DatabaseReference, onValue, remove } from "@firebase/database";
import type { Invitation } from "../pairing";
import { open } from "./sdk";

const TIMEOUT_MS = 20_000;
const LINK_USED = "That link has expired or has been used. Run “leetcode pair” for a new one.";
const UNREACHABLE = "Your database is not answering. Check the network, then try again.";

/** Signs this device in. The SDK keeps the sign-in, under the project's `appName`. */
export async function redeem({ project, secret }: Invitation): Promise<void> {
  const { app, auth, node } = open(project);
  try {
    const pairing = node(`pairings/${secret}`);
    await signInWithCustomToken(auth, await inTime(readToken(pairing)));
    // A custom token can be used again, so it must not stay readable. Failing that, it expires in minutes.
    await inTime(remove(pairing)).catch(() => undefined);
  } catch (error) {
    if (!(error instanceof FirebaseError)) throw error;
    if (error.code === "auth/network-request-failed") throw new Error(UNREACHABLE);
    throw new Error(`Firebase refused the sign-in (${error.code}). Check the project with “leetcode setup”.`);
  } finally {
    void deleteApp(app);
  }
}

function readToken(pairing: DatabaseReference): Promise<string> {
  return new Promise((resolve, reject) => {
    const spent = () => reject(new Error(LINK_USED));
    onValue(pairing, (found) => (found.exists() ? resolve(found.val().token) : spent()), spent, {
      onlyOnce: true,
    });
  });
}

/** The SDK waits for a connection for ever. */
function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    setTimeout(() => reject(new Error(UNREACHABLE)), TIMEOUT_MS);
  });
}
