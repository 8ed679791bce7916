import { effect, untracked } from "@preact/signals";

/** Keeps a watch open on just those ids that are wanted, as the signals behind them change. */
export function follow(wanted: () => (string | undefined)[], watch: (id: string) => () => void): void {
  const stops = new Map<string, () => void>();
  effect(() => {
    const ids = wanted();
    for (const [id, stop] of stops) {
      if (!ids.includes(id) && stops.delete(id)) stop();
    }
    for (const id of ids) {
      if (id && !stops.has(id)) untracked(() => stops.set(id, watch(id)));
    }
  });
}
