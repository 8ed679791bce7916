/**
 * A double click, a double tap or a bouncing key acts once. The relay can answer between the two, so it is not
 * enough to disable a button while its request is pending: the second would land on that button enabled again, or
 * on whichever has taken its place.
 */

import "./doubleClick.css";

const PAUSE_MS = 500;
const PAUSED = "just-acted";
const page = document.documentElement.classList;

let timer: number | undefined;
/** The key that was pressed last, unless a click came after it. */
let lastKey: string | undefined;
let lastButton: Element | null = null;
/** Whether the last click or key set an action going. */
let acted = false;

/** Buttons take no tap for a moment, or until the learner types. Touch screens do not all count taps. */
export function ignoreRepeat(): void {
  acted = true;
  page.add(PAUSED);
  clearTimeout(timer);
  timer = window.setTimeout(resume, PAUSE_MS);
}

function resume(): void {
  page.remove(PAUSED);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The system's click count catches a double click that is slower than the pause, or whose button has gone. */
function onClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest("button, .button") : null;
  if (event.detail > 0) lastKey = undefined;
  if (event.detail <= 1) [lastButton, acted] = [button, false];
  else if (button && (acted || lastButton?.isConnected === false)) swallow(event);
}

function onKey(event: KeyboardEvent): void {
  if (["Control", "Meta", "Shift", "Alt"].includes(event.key)) return;
  const again = event.key === lastKey && [" ", "Enter"].includes(event.key);
  if (again && (page.contains(PAUSED) || (event.repeat && acted))) {
    swallow(event);
    return;
  }
  lastKey = event.key;
  acted = false;
  resume();
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
addEventListener("input", resume, true);
