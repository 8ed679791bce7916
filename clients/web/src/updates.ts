import { signal } from "@preact/signals";

/** Set when a newer build has been downloaded. Calling it switches to that build. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

function switchTo(waiting: ServiceWorker): void {
  waiting.postMessage("take over");
  // A browser may keep the old worker for minutes while it has this page to serve. A reload frees it.
  setTimeout(() => location.reload(), 3000);
}

export async function installWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  // There is none on plain HTTP, or in some private windows. The app then works only while online.
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration) return;

  // The worker passes on a tap on a notification.
  workers.addEventListener("message", ({ data }) => {
    if (typeof data?.open === "string") location.hash = data.open;
  });

  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // The old build's chunks are gone, in every tab. A reload loses nothing that was typed.
    if (controlled) location.reload();
    controlled = true;
  });

  const offer = () => {
    const { waiting, active } = registration;
    applyUpdate.value = waiting && active ? () => switchTo(waiting) : undefined;
  };
  offer();
  registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", offer),
  );
}
