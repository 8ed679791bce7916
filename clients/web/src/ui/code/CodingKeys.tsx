import { ArrowLeft, ArrowRight, ListIndentDecrease, ListIndentIncrease, Undo2 } from "lucide-preact";
import type { MutableRef } from "preact/hooks";
import type { CodeEditor } from "../../editor";

const COMMANDS = [
  { name: "indent", label: "Indent", Icon: ListIndentIncrease },
  { name: "outdent", label: "Outdent", Icon: ListIndentDecrease },
  { name: "left", label: "Cursor left", Icon: ArrowLeft },
  { name: "right", label: "Cursor right", Icon: ArrowRight },
  { name: "undo", label: "Undo", Icon: Undo2 },
] as const;

/** Symbols only. A key for a keyword would be a hint. */
const SYMBOLS = {
  algorithm: [...':=([_.,)]+-*/<>!%^&|{};"#'],
  sql: [..."*,()=<>._';!+-/%"],
  bash: [..."|-$\"'<>./*=_;&({[#\\"],
};

/** A row of the keys that are hard to reach on a phone's keyboard. */
export function CodingKeys({
  kind,
  editor,
}: {
  kind: keyof typeof SYMBOLS;
  editor: MutableRef<CodeEditor | undefined>;
}) {
  // Taking the focus would close the phone's keyboard.
  const key = { type: "button", onMouseDown: (event: Event) => event.preventDefault() } as const;
  return (
    <fieldset class="keys" aria-label="Coding keys">
      {COMMANDS.map(({ name, label, Icon }) => (
        <button {...key} key={name} aria-label={label} onClick={() => editor.current?.command(name)}>
          <Icon />
        </button>
      ))}
      {SYMBOLS[kind].map((symbol) => (
        <button {...key} key={symbol} onClick={() => editor.current?.type(symbol)}>
          {symbol}
        </button>
      ))}
    </fieldset>
  );
}
