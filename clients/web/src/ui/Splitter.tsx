import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";

const LEAST = 20;
const MOST = 75;
const STEP = 2;

interface SplitterProps {
  label: string;
  /** The direction of the line itself: a vertical one has a pane on its left and one on its right. */
  orientation: "vertical" | "horizontal";
  /** How much of the parent the first pane takes, in percent. */
  share: Signal<number>;
  usual: number;
}

/** The line between two panes. A drag or the arrow keys move it, and a double click or Enter puts it back. */
export function Splitter({ label, orientation, share, usual }: SplitterProps) {
  const line = useRef<HTMLDivElement>(null);
  const vertical = orientation === "vertical";
  const set = (percent: number) => {
    share.value = Math.min(MOST, Math.max(LEAST, Math.round(percent * 10) / 10));
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const box = line.current?.parentElement?.getBoundingClientRect();
    if (!box || !line.current?.hasPointerCapture(pointerId)) return;
    set(100 * (vertical ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
  };
  const press = (event: KeyboardEvent) => {
    const targets: Record<string, number> = {
      [vertical ? "ArrowLeft" : "ArrowUp"]: share.value - STEP,
      [vertical ? "ArrowRight" : "ArrowDown"]: share.value + STEP,
      Home: LEAST,
      End: MOST,
      Enter: usual,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    set(target);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot be moved
    <div
      ref={line}
      class={`splitter ${orientation}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(share.value)}
      onPointerDown={(event) => event.button === 0 && event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onDblClick={() => set(usual)}
      onKeyDown={press}
    />
  );
}
