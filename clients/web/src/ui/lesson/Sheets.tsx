import { DoorOpen, Pause, SkipForward } from "lucide-preact";
import { useState } from "preact/hooks";
import { Confirm } from "../Confirm";
import { Sheet } from "../controls";
import type { Seat } from "./seat";

export function EndSheet({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  return (
    <Confirm
      title="End this lesson?"
      text="You get a page that sums up your work, and the lesson cannot be reopened. To take a break, just leave: it waits for you."
      no="Keep working"
      yes="End lesson"
      danger
      onYes={() => seat.send({ action: "end" })}
      onClose={onClose}
    />
  );
}

export function MoreSheet({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { step, paused } = seat.view;
  const [ending, setEnding] = useState(false);
  if (ending) return <EndSheet seat={seat} onClose={onClose} />;
  const choose = (action: "skip" | "pause") => () => {
    onClose();
    seat.send({ action });
  };
  return (
    <Sheet title="This lesson" onClose={onClose}>
      {!paused && (
        <button type="button" class="button" onClick={choose("pause")}>
          <Pause /> Pause
        </button>
      )}
      {step && !step.passed && (
        <button type="button" class="button" disabled={seat.awaits("skip", "next")} onClick={choose("skip")}>
          <SkipForward /> Skip this step
        </button>
      )}
      <button type="button" class="button" onClick={() => setEnding(true)}>
        <DoorOpen /> End this lesson
      </button>
      <button type="button" class="button plain" onClick={onClose}>
        Cancel
      </button>
    </Sheet>
  );
}
