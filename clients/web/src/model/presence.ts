import { computed, signal } from "@preact/signals";
import type { LinkState } from "../link/transport";
import { dayOf } from "./days";
import { stored } from "./stored";

export type Status = "live" | "connecting" | "no-network" | "computer-offline";

const SILENCE_MS = 120_000;
const TICK_MS = 5_000;

/** Whether the relay can be reached, and if not, which part is missing. */
export class Presence {
  readonly link = signal<LinkState>("connecting");
  readonly now = signal(Date.now());
  readonly today = computed(() => dayOf(this.now.value));
  readonly lastBeat = stored("last-beat", 0);
  readonly hasPhoneLink = signal(false);
  private readonly online = signal(navigator.onLine);

  readonly status = computed((): Status => {
    const silent = this.now.value - this.lastBeat.value > SILENCE_MS;
    if (this.link.value === "up") return silent ? "computer-offline" : "live";
    if (!this.online.value) return "no-network";
    // With a database in between, a lost link says nothing about the computer.
    return silent && this.link.value === "down" && !this.buffered() ? "computer-offline" : "connecting";
  });

  constructor(private readonly buffered: () => boolean) {
    const look = () => {
      this.now.value = Date.now();
      this.online.value = navigator.onLine;
    };
    setInterval(look, TICK_MS);
    for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, look);
  }
}
