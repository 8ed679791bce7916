import { computed, signal } from "@preact/signals";
import * as push from "../link/push";
import type { ReminderCommand, ReminderStatus } from "../protocol";
import type { Cache } from "./cache";
import type { Outbox } from "./outbox";
import { stored } from "./stored";

export type PushState = "off" | "waiting" | "on" | "lapsed";

/** Web Push on this device, and the snooze, which is for all of them. */
export class Reminders {
  readonly status = computed(() => this.cache.progress.value?.reminders);
  /** Requests to the relay that belong to no problem. */
  readonly requests = computed(() => this.outbox.entries.value.filter(({ slug }) => !slug));
  readonly obstacle = signal(push.obstacle());
  /** The endpoint last sent to the relay. Empty while the learner does not want reminders here. */
  private readonly endpoint = stored("push-endpoint", "");
  private readonly lost = signal(false);
  private readonly working = signal(false);
  /** The keys for which this page has renewed by itself. It tries each once, so a failing service causes no loop. */
  private readonly renewed = new Set<string>();

  readonly state = computed((): PushState => {
    if (!this.endpoint.value) return "off";
    if (this.working.value || this.awaits("push_subscribe")) return "waiting";
    return this.isListed() && !this.lost.value && !this.obstacle.value ? "on" : "lapsed";
  });

  constructor(
    private readonly outbox: Outbox,
    private readonly cache: Cache,
    private readonly dev: string,
  ) {
    // The permission is changed in the browser's settings, away from the page.
    for (const event of ["focus", "visibilitychange"]) addEventListener(event, () => this.look());
  }

  awaits(kind: ReminderCommand["kind"]): boolean {
    return this.requests.value.some(({ request, result }) => request.kind === kind && !result);
  }

  /** Call it straight from a tap: browsers ask for the permission only then. */
  async turnOn(key: string): Promise<void> {
    const permission = await Notification.requestPermission();
    this.look();
    if (permission === "default")
      throw new Error("Reminders need your permission. Try again and choose Allow.");
    if (permission === "granted") await this.subscribe(key);
  }

  async turnOff(): Promise<void> {
    await this.send({ kind: "push_unsubscribe", body: { endpoint: this.endpoint.peek() } });
    this.endpoint.value = "";
    // This stops them even while the relay is away. If it fails, the request above still will.
    await push.unsubscribe().catch(console.warn);
  }

  /** Snoozes reminders on every device. 0 hours ends a snooze. */
  snooze(hours: number): Promise<void> {
    return this.send({ kind: "snooze", body: { hours } });
  }

  /** Takes a request's result, which may come before the progress that shows it. */
  settle(status: Partial<ReminderStatus>): void {
    const progress = this.cache.progress.peek();
    if (progress) this.cache.takeProgress({ ...progress, reminders: { ...progress.reminders, ...status } });
  }

  /** On news from the relay: renews a subscription that has lapsed, was dropped, or is for an older key. */
  async check(): Promise<void> {
    const key = this.status.peek()?.key;
    const idle = () => this.endpoint.peek() && !this.working.peek() && !this.requests.peek().length;
    if (!key || !idle() || this.obstacle.peek()) return;
    const sent = this.endpoint.peek();
    const held = await push.endpointFor(key).catch(() => undefined);
    if (!idle() || sent !== this.endpoint.peek()) return;
    this.lost.value = held !== sent;
    if (this.state.peek() === "on" || this.renewed.has(key) || Notification.permission !== "granted") return;
    this.renewed.add(key);
    await this.subscribe(key).catch(console.warn);
  }

  private async subscribe(key: string): Promise<void> {
    const old = this.endpoint.peek();
    this.working.value = true;
    this.lost.value = true;
    try {
      const body = await push.subscribe(key).catch((error: Error) => {
        throw new Error(
          `This browser could not subscribe (${error.message}). Check the network and try again.`,
        );
      });
      if (old) await this.send({ kind: "push_unsubscribe", body: { endpoint: old } });
      await this.send({ kind: "push_subscribe", body });
      this.endpoint.value = body.endpoint;
      this.lost.value = false;
    } finally {
      this.working.value = false;
    }
  }

  private send(command: ReminderCommand): Promise<void> {
    this.outbox.dismiss(({ slug }) => !slug);
    return this.outbox.add("", command);
  }

  private isListed(): boolean {
    return Boolean(this.status.value?.devices.includes(this.dev));
  }

  private look(): void {
    this.obstacle.value = push.obstacle();
  }
}
