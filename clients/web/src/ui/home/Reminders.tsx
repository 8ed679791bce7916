import { Bell, BellOff, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ReminderStatus } from "../../protocol";
import { useCoach } from "../context";
import { ErrorNote, Sheet } from "../controls";
import { timeLabel } from "../labels";
import { useAction } from "../useAction";

const OBSTACLES = {
  install:
    "On an iPhone or iPad, only an installed app gets reminders (iOS 16.4 or later). Tap Share, then Add to Home Screen. Open the app from there, pair it, and turn them on.",
  insecure: "Reminders need this app to be opened over HTTPS, or at 127.0.0.1.",
  unsupported: "This browser cannot take push notifications. A private window often cannot.",
  blocked:
    "Notifications are blocked for this app. Allow them in the browser’s site settings, then come back.",
};
const STATES = {
  off: { short: "off on this device", long: "Reminders are off on this device." },
  waiting: {
    short: "being turned on",
    long: "Turning them on. This finishes when your computer gets the request.",
  },
  on: { short: "on", long: "Reminders are on for this device." },
  lapsed: { short: "stopped", long: "Reminders have stopped reaching this device." },
};
const SNOOZES = { "3 hours": 3, "1 day": 24, "1 week": 168 };

/** When the snooze ends, if one is running. */
function useSnooze({ snoozed_until }: ReminderStatus): string | undefined {
  const now = useCoach().presence.now.value;
  return snoozed_until && snoozed_until > now ? timeLabel(snoozed_until, now) : undefined;
}

export function Reminders({ status }: { status: ReminderStatus }) {
  const state = useCoach().reminders.state.value;
  const [open, setOpen] = useState(false);
  const until = useSnooze(status);
  const off = status.at === "off";
  const short = off ? "off" : until && state !== "lapsed" ? `snoozed until ${until}` : STATES[state].short;
  return (
    <>
      <button type="button" class="entry" onClick={() => setOpen(true)}>
        {short === "on" ? <Bell class="mark-live" /> : <BellOff class="mark-new" />}
        <span class={state === "lapsed" ? "name bad-text" : "name"}>Reminders: {short}</span>
        <ChevronRight class="mark-new" />
      </button>
      {open && (
        <Sheet title="Reminders" onClose={() => setOpen(false)}>
          <p class="quiet">
            {off
              ? "Your computer sends no reminders, because its remind_at setting is “off”."
              : `Your computer sends one at ${status.at} on days when a re-test is due, or when it wakes.`}
          </p>
          <Choices status={status} />
          <button type="button" class="button plain" onClick={() => setOpen(false)}>
            Close
          </button>
        </Sheet>
      )}
    </>
  );
}

function Choices({ status }: { status: ReminderStatus }) {
  const { reminders } = useCoach();
  const action = useAction();
  const state = reminders.state.value;
  const obstacle = reminders.obstacle.value;
  const noKey =
    !status.key && "Your computer has no key for push notifications. Run “leetcode doctor” there.";
  const cannot = obstacle ? OBSTACLES[obstacle] : noKey;
  const until = useSnooze(status);
  const refusals = reminders.requests.value.flatMap(({ result }) =>
    result?.ok === false ? result.error : [],
  );
  const on = {
    label: "Turn on",
    Icon: Bell,
    style: "button primary",
    work: () => reminders.turnOn(status.key),
  };
  const off = { label: "Turn off", Icon: BellOff, style: "button", work: () => reminders.turnOff() };
  const moves = { off: [on], waiting: [off], on: [off], lapsed: [on, off] }[state].filter(
    (move) => move === off || !cannot,
  );
  const snooze = (hours: number) => () => action.perform(() => reminders.snooze(hours));
  return (
    <>
      <p role="status">{cannot || STATES[state].long}</p>
      {/* The first button changes in place, and so keeps the keyboard's focus. */}
      {moves.map(({ label, Icon, style, work }, n) => (
        <button type="button" class={style} key={n} onClick={() => action.perform(work)}>
          <Icon /> {label}
        </button>
      ))}
      <ErrorNote text={action.error || (refusals.at(-1) ?? "")} />
      <fieldset class="snooze">
        <legend aria-live="polite">
          {reminders.awaits("snooze")
            ? "Waiting for your computer…"
            : until
              ? `Snoozed until ${until}`
              : "Snooze on every device"}
        </legend>
        <div class="row even">
          {Object.entries(until ? { "End the snooze": 0 } : SNOOZES).map(([label, hours], n) => (
            <button type="button" class="button" key={n} onClick={snooze(hours)}>
              {label}
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
