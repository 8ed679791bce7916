import { DoorOpen, Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { Confirm } from "../Confirm";
import { Sheet } from "../controls";

const ENDINGS = {
  reveal: {
    title: "Reveal the solution?",
    text: "This ends the session, and the problem does not count as solved. You can still ask about the solution and retype it.",
    confirm: "Reveal",
  },
  session_end: {
    title: "End this session?",
    text: "Next time the problem starts from step 1. To take a break, just leave: the session waits for you.",
    confirm: "End session",
  },
};

type Ending = keyof typeof ENDINGS;

interface MoreProps {
  first: "menu" | Ending;
  onConfirm: (ending: Ending) => void;
  onClose: () => void;
}

/** The two ways to stop early. Neither can be undone, so each asks again, with the safe answer first. */
export function MoreSheet({ first, onConfirm, onClose }: MoreProps) {
  const [page, setPage] = useState(first);
  if (page === "menu") {
    return (
      <Sheet title="Stuck?" onClose={onClose}>
        <p class="quiet">A hint never gives the answer away. If you would rather stop:</p>
        <button type="button" class="button" onClick={() => setPage("reveal")}>
          <Eye /> Reveal the solution
        </button>
        <button type="button" class="button" onClick={() => setPage("session_end")}>
          <DoorOpen /> End this session
        </button>
        <button type="button" class="button plain" onClick={onClose}>
          Cancel
        </button>
      </Sheet>
    );
  }
  const { title, text, confirm } = ENDINGS[page];
  return (
    <Confirm
      title={title}
      text={text}
      no="Keep working"
      yes={confirm}
      danger
      onYes={() => onConfirm(page)}
      onClose={onClose}
    />
  );
}
