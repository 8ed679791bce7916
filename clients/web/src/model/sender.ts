import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { LinkState, Transport } from "../link/transport";
import type { Request, Result } from "../protocol";
import type { Entry, Outbox } from "./outbox";

const RESEND_MS = 1_000;
const RETRY_MS = 5_000;

/** Sends each request in the outbox until it has a final result. The relay acts once on a `rid`. */
export function sendOutbox(
  outbox: Outbox,
  transport: Transport,
  link: ReadonlySignal<LinkState>,
  settle: (entry: Entry, result: Result) => void,
): void {
  const underWay = new Set<string>();
  const deliveries = signal(0);

  async function deliver(request: Request): Promise<void> {
    const result = await transport.send(request).catch(() => undefined);
    const entry = outbox.find(request.rid);
    if (!result) {
      await pause(RESEND_MS);
    } else if (!result.ok && result.retry) {
      outbox.update(request.rid, { setback: result.error });
      await pause(result.retry_after_ms ?? RETRY_MS);
    } else if (entry && !entry.result) {
      settle(entry, result);
    }
    underWay.delete(request.rid);
    deliveries.value++;
  }

  effect(() => {
    void deliveries.value;
    if (link.value !== "up") return;
    const begun = new Set<string>();
    for (const { request, slug, result } of outbox.entries.value) {
      // Firebase takes every request at once, so the phone can be put away. Over HTTP each waits for the one before.
      if (result || (begun.has(slug) && !transport.buffered)) continue;
      begun.add(slug);
      if (underWay.has(request.rid)) continue;
      underWay.add(request.rid);
      void deliver(request);
    }
  });
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
