import { useSignal } from "@preact/signals";
import { ignoreRepeat } from "./doubleClick";

export interface Action {
  /** Does the work, unless earlier work is still under way. The second click of a double click never gets here. */
  perform(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  error: string;
}

export function useAction(): Action {
  const busy = useSignal(false);
  const error = useSignal("");
  async function perform(work: () => Promise<unknown>): Promise<void> {
    if (busy.peek()) return;
    ignoreRepeat();
    busy.value = true;
    error.value = "";
    try {
      await work();
    } catch (failure) {
      error.value = failure instanceof Error ? failure.message : String(failure);
    } finally {
      busy.value = false;
    }
  }
  return { perform, busy: busy.value, error: error.value };
}
