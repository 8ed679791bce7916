import { useLayoutEffect, useRef } from "preact/hooks";
import { LETTERS } from "../protocol";
import { Markdown } from "./Markdown";

interface ChoicesProps {
  options: string[];
  disabled: boolean;
  ruledOut?: number[];
  /** The option that was chosen and is waiting for its verdict. */
  chosen?: number;
  onChoose: (choice: number) => void;
}

/** A letter typed this soon after the options appear, or after another letter, is taken for an accident. */
const PAUSE_MS = 600;

/** A letter that is typed into a field, or behind a dialog, is no choice. */
function choiceOf(event: KeyboardEvent): number {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  const [target] = event.composedPath();
  const typing = target instanceof Element && target.closest("input, textarea, select, [contenteditable]");
  if (typing || ctrlKey || metaKey || altKey || repeat || document.querySelector("dialog[open]")) return -1;
  return LETTERS.indexOf(key.toUpperCase());
}

/** A check's options: a button each, which the keys A to D press too. */
export function Choices({ options, disabled, ruledOut = [], chosen, onChoose }: ChoicesProps) {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let last = performance.now();
    const onKey = (event: KeyboardEvent) => {
      if (event.key.length > 1) return;
      const isHasty = performance.now() - last < PAUSE_MS;
      last = performance.now();
      const button = group.current?.querySelectorAll("button")[choiceOf(event)];
      if (isHasty || !button?.offsetParent) return;
      event.preventDefault();
      button.click();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [options.join()]);
  return (
    <div class="choices" ref={group}>
      {options.map((option, n) => (
        <button
          key={option}
          type="button"
          class={ruledOut.includes(n) ? "ruled-out" : n === chosen ? "chosen" : ""}
          disabled={disabled || ruledOut.includes(n)}
          aria-keyshortcuts={LETTERS[n]}
          onClick={() => onChoose(n)}
        >
          <strong>{LETTERS[n]}</strong> <Markdown text={option} />
        </button>
      ))}
    </div>
  );
}
