/** The browser's side of Web Push. */

export type Obstacle = "install" | "insecure" | "unsupported" | "blocked";

/** Why this browser cannot take a push, if it cannot. */
export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  // Only iOS has `standalone`. There it is false in a tab, and a tab gets no push.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0 && !navigator.standalone) return "install";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

function toBase64Url(buffer: ArrayBuffer | null): string {
  const text = btoa(String.fromCharCode(...new Uint8Array(buffer ?? new ArrayBuffer(0))));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function manager(): Promise<PushManager> {
  // `ready` alone would wait for ever where no worker could be registered.
  if (!(await navigator.serviceWorker.getRegistration()))
    throw new Error("The service worker is not installed.");
  return (await navigator.serviceWorker.ready).pushManager;
}

/** The endpoint of the browser's subscription, if it has one that was made for this key. */
export async function endpointFor(key: string): Promise<string | undefined> {
  const held = await (await manager()).getSubscription();
  const fits = held && toBase64Url(held.options.applicationServerKey) === key.replaceAll("=", "");
  return fits ? held.endpoint : undefined;
}

export async function unsubscribe(): Promise<void> {
  await (await (await manager()).getSubscription())?.unsubscribe();
}

/** Always makes a new subscription: the old one may be dead at the push service, or bound to another key. */
export async function subscribe(key: string) {
  await unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key.replaceAll("=", "") };
  const made = await (await manager()).subscribe(options);
  return {
    endpoint: made.endpoint,
    p256dh: toBase64Url(made.getKey("p256dh")),
    auth: toBase64Url(made.getKey("auth")),
  };
}
