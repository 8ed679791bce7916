/** Reminders: each push is shown, and a tap opens its re-test. */

declare const self: ServiceWorkerGlobalScope;

const ICON = "icons/icon-192.png";

function read(data: PushMessageData | null): Record<string, string | undefined> {
  try {
    return Object.fromEntries(
      Object.entries<string>(data?.json()).filter(([, value]) => typeof value === "string"),
    );
  } catch {
    return {};
  }
}

/** Shows even a push that cannot be read: a browser unsubscribes a site whose pushes show nothing. */
export function notify(data: PushMessageData | null): Promise<void> {
  const { title, body, tag, slug = "" } = read(data);
  const options = {
    body: body || "Open the app to see what is due.",
    tag: tag || "reminder",
    // Without this, today's reminder would replace yesterday's with no sound.
    renotify: true,
    icon: ICON,
    data: /^[\w-]+$/.test(slug) ? `#/retest/${slug}` : "#/",
  };
  return self.registration.showNotification(title || "LeetCode Coach", options);
}

/** Only the page can reach the relay, and it renews the subscription when it opens. */
export async function warnOfLapse(): Promise<void> {
  if (Notification.permission !== "granted") return;
  const body = "Open the app once to keep them coming.";
  await self.registration.showNotification("Reminders need renewing", { body, tag: "lapse", icon: ICON });
}

export async function openApp(notification: Notification): Promise<void> {
  notification.close();
  const hash: string = notification.data ?? "#/";
  const [page] = await self.clients.matchAll({ type: "window" });
  page?.postMessage({ open: hash });
  await (page?.focus() ?? self.clients.openWindow(self.registration.scope + hash));
}
