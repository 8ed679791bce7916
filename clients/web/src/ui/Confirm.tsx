import { Sheet } from "./controls";

interface ConfirmProps {
  title: string;
  text: string;
  no: string;
  yes: string;
  danger?: boolean;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before an action that cannot be undone. The safe answer comes first. */
export function Confirm({ title, text, no, yes, danger, onYes, onClose }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onYes();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row even">
        <button type="button" class="button" onClick={onClose}>
          {no}
        </button>
        <button type="button" class={danger ? "button danger" : "button primary"} onClick={confirm}>
          {yes}
        </button>
      </div>
    </Sheet>
  );
}
